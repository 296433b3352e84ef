// The commands that are decided in memory alone.
import {
  COMMANDS,
  type CommandName,
  type InputOf,
  type ResultOf,
} from '../domain/commands/commands.js';
import { importPausably, type ImportOptions } from '../domain/commands/import-file.js';
import { requirePoweredOn } from '../domain/commands/power.js';
import { Draft } from '../domain/draft.js';
import type { ColumnChoice } from '../domain/importing/collection-records.js';
import type { ReadFile } from '../domain/importing/file-records.js';
import type { ImportReport } from '../domain/importing/import-report.js';
import type { Command } from './command.js';
import type { PokedexVersion } from './pokedex-version.js';
import { parseInWorker } from './reading/parse-in-worker.js';
import { withPauses } from './with-pauses.js';

export interface ImportRequest extends ImportOptions {
  readonly source: string | Uint8Array;
  readonly columns?: readonly ColumnChoice[];
}

function draftOf({ pokedex }: PokedexVersion): Draft {
  return new Draft(requirePoweredOn(pokedex), new Date().toISOString());
}

export function domainCommand<Name extends CommandName>(
  action: Name,
  input: InputOf<Name>,
): Command<ResultOf<Name>> {
  return {
    action,
    input,
    joinsOthers: true,
    decide(version) {
      const draft = draftOf(version);
      return { draft, result: COMMANDS[action](draft, input) };
    },
  };
}

export function importCommand(request: ImportRequest): Command<ImportReport> {
  const { source, ...options } = request;
  let file: ReadFile | undefined;
  return {
    action: 'IMPORT',
    input: options,
    source,
    async decide(version) {
      // In the trainer's turn, so that a later change cannot overtake the import.
      file ??= await parseInWorker(source, request.format, request.columns);
      const draft = draftOf(version);
      const result = await withPauses(importPausably(draft, file, request));
      return { draft, result, isTrial: !result.committed };
    },
  };
}
