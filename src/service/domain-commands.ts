// The commands that are decided in memory alone.
import {
  COMMANDS,
  type CommandName,
  type InputOf,
  type ResultOf,
} from '../domain/commands/commands.js';
import { importFile, type ImportOptions } from '../domain/commands/import-file.js';
import { requirePoweredOn } from '../domain/commands/power.js';
import { Draft } from '../domain/draft.js';
import type { ColumnChoice } from '../domain/importing/collection-records.js';
import type { ImportReport } from '../domain/importing/import-report.js';
import { readFile } from '../files/read-file.js';
import type { Command } from './command.js';
import type { Edition } from './edition.js';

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
  const file = readFile(source, request.format, request.columns);
  return {
    action: 'IMPORT',
    input: options,
    source,
    decide(edition) {
      const draft = draftOf(edition);
      const result = importFile(draft, file, request);
      return { draft, result, isTrial: !result.committed };
    },
  };
}
