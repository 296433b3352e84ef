// From the command line to the imports that it asks for.
import { basename } from 'node:path';
import type { ImportInput, TableReading } from '../../client/index.js';
import type { ImportFlags } from '../command-options.js';
import { CommandFailure, EXIT } from '../failure.js';
import { readInput, STDIN } from './input.js';
import { checkCanSave, loadReading } from './reading-file.js';
import { unescapeText } from '../escape.js';

export interface Import {
  /** What messages call it. */
  readonly name: string;
  readonly bytes: Buffer;
  readonly options: ImportInput;
  /** What the flags say of every table. `options` can hold all of it only once the sheets are known. */
  readonly stated: Omit<TableReading, 'sheet'>;
  /** Who picks the sheets: the caller by name, `--all-sheets`, or the server. */
  readonly sheets: 'NAMED' | 'ALL' | 'PROPOSED';
  /** The file of `--reading`, and the sheets and headings that it was saved for. */
  readonly saved?: { readonly name: string; readonly layoutKey?: string | null };
}

function usageFault(paths: readonly string[], flags: ImportFlags): string | undefined {
  const { replace, reading, saveReading } = flags;
  if ([...paths, reading].filter((path) => path === STDIN).length > 1)
    return 'Stdin can be read once, but - is given more often.';
  if (paths.length === 1) return undefined;
  if (replace)
    return '--replace takes one file, since each would remove what the one before brought.';
  return saveReading === undefined ? undefined : '--save-reading takes one file.';
}

function readingOf(flags: ImportFlags): Pick<Import, 'stated'> & { names: string[] } {
  const textOf = (value: string): string => (flags.escaped ? unescapeText(value) : value);
  const { headingLine, shiny } = flags;
  const [form, game] = [flags.form, flags.game].map((words) => words && textOf(words));
  const stated = {
    headingLine,
    columns: flags.column?.map(({ field, column }) => ({
      field,
      column: column && textOf(column),
    })),
    ticks: flags.tick?.filter((mark) => mark !== '').map(textOf),
    everyRow: (shiny ?? form ?? game) === undefined ? undefined : { shiny, form, game },
  };
  return { stated, names: flags.sheet?.map(textOf) ?? [] };
}

/** All are read first, so that a mistyped name stops the work before it has changed anything. */
export async function readImports(paths: readonly string[], flags: ImportFlags): Promise<Import[]> {
  const fault = usageFault(paths, flags);
  if (fault) throw new CommandFailure(fault, EXIT.usage);
  if (flags.saveReading !== undefined) await checkCanSave(flags.saveReading);
  const saved = flags.reading === undefined ? undefined : await loadReading(flags.reading);
  const { stated, names } = readingOf(flags);
  const { everyRow, ...layout } = stated;
  const sheets = (saved ?? names.length > 0) ? 'NAMED' : flags.allSheets ? 'ALL' : 'PROPOSED';

  function choices(): ImportInput {
    if (saved) return { tables: saved.tables };
    const [sheet, other] = new Set(names);
    if (sheet === undefined || (other ?? everyRow) === undefined) return { sheet, ...layout };
    // In turn, a row of one sheet could be taken for a Pokémon of the sheet before.
    return { tables: [...new Set(names)].map((name) => ({ sheet: name, ...stated })) };
  }

  const { format, encoding, skipInvalid } = flags;
  const mode = flags.replace ? 'REPLACE' : 'MERGE';
  const imports: Import[] = [];
  for (const path of paths) {
    const { name, bytes } = await readInput(path);
    const fileName = path === STDIN ? undefined : basename(path);
    const options = { format, encoding, mode, skipInvalid, fileName, ...choices() } as const;
    imports.push({ name, bytes, options, stated, sheets, saved });
  }
  return imports;
}
