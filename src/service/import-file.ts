import { importPausably, type ImportOptions } from '../domain/commands/import-file.js';
import { requirePoweredOn } from '../domain/commands/power.js';
import { Draft } from '../domain/draft.js';
import type { ReadFile } from '../domain/importing/file-records.js';
import type { ImportReport } from '../domain/importing/import-report.js';
import type { TableChoices } from '../domain/importing/table-report.js';
import type { Command } from './command.js';
import { parseInWorker } from './reading/parse-in-worker.js';
import { withPauses } from './with-pauses.js';

export interface ImportRequest extends ImportOptions, TableChoices {
  readonly source: string | Uint8Array;
}

export function importFile({ source, ...options }: ImportRequest): Command<ImportReport> {
  const { format, sheet, headingLine, columns, ticks } = options;
  let file: ReadFile | undefined;
  return {
    input: options,
    source,
    async decide(version) {
      // In the trainer's turn, so that a later change cannot overtake the import.
      file ??= await parseInWorker(source, format, { sheet, headingLine, columns, ticks });
      const draft = new Draft(requirePoweredOn(version.pokedex), new Date().toISOString());
      const result = await withPauses(importPausably(draft, file, options));
      return { draft, result, isTrial: !result.committed };
    },
  };
}
