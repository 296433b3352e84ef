// The commands that are decided in memory alone.
import {
  COMMANDS,
  type CommandName,
  type InputOf,
  type ResultOf,
} from '../domain/commands/commands.js';
import { importInSteps, type ImportOptions } from '../domain/commands/import-file.js';
import { requirePoweredOn } from '../domain/commands/power.js';
import { Draft } from '../domain/draft.js';
import type { ColumnChoice } from '../domain/importing/collection-records.js';
import type { ReadFile } from '../domain/importing/file-records.js';
import type { ImportReport } from '../domain/importing/import-report.js';
import type { Command } from './command.js';
import type { Edition } from './edition.js';
import { readAside } from './reading/read-aside.js';
import { withPauses } from './with-pauses.js';

export interface ImportRequest extends ImportOptions {
  readonly source: string | Uint8Array;
  readonly columns?: readonly ColumnChoice[];
}

function draftOf({ pokedex }: Edition): Draft {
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
    decide(edition) {
      const draft = draftOf(edition);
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
    async decide(edition) {
      // In the trainer's turn, so that a later change cannot overtake the import.
      file ??= await readAside(source, request.format, request.columns);
      const draft = draftOf(edition);
      const result = await withPauses(importInSteps(draft, file, request));
      return { draft, result, isTrial: !result.committed };
    },
  };
}
