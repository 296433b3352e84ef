import { quote } from '../../domain/errors.js';
import type {
  CollectionFile,
  CollectionRow,
  ColumnChoice,
  ColumnField,
} from '../../domain/importing/collection-records.js';
import type { Problems } from '../../domain/importing/problems.js';
import { readName } from './cells/name-cell.js';
import { isWishTitle } from './filler.js';
import { withBlocksStacked } from './layout/blocks.js';
import { warnOfDoubtfulColumns } from './layout/doubts.js';
import { mapColumns, type Mapping } from './layout/map-columns.js';
import { headingsFound, resolveOverrides } from './layout/overrides.js';
import { holdsSomeName, survey, type NameReader } from './layout/survey.js';
import { tablesIn } from './layout/tables.js';
import { memoise } from './memoise.js';
import { readCaughtRows, type CaughtRow } from './read-caught-rows.js';
import type { Facts } from './row-facts.js';
import { withDatesJoined } from './split-dates.js';
import { columnLetter, readSheetTable, type SheetTable } from './table.js';

export { looksLikeSheet } from './looks-like-sheet.js';

const COLUMN_OF_FACT = {
  nickname: 'NICKNAME',
  level: 'LEVEL',
  gender: 'GENDER',
  shiny: 'SHINY',
  game: 'GAME',
  notes: 'NOTES',
  capturedAt: 'CAPTURED_AT',
} as const satisfies Partial<Record<keyof Facts, ColumnField>>;

interface ReadTable {
  readonly mapping: Mapping;
  readonly rows: readonly CaughtRow[];
}

/** The caught Pokémon of someone's spreadsheet. Null, with an error, when it cannot be read at all. */
export function readSheet(
  lines: readonly string[],
  problems: Problems,
  columns: readonly ColumnChoice[] = [],
): CollectionFile | null {
  const table = readSheetTable(lines);
  if (table.unclosedAt !== null) {
    const message = 'A quote (") opens in this row and is never closed. Close or remove it.';
    problems.errors.add(table.unclosedAt, 'BAD_LINE', message);
    return null;
  }
  const names = memoise(readName);
  const [top = [], ...lower] = tablesIn(table.rows, names);
  const first = readOneTable({ ...table, rows: top }, columns, names, problems);
  if (first === null) return null;
  const others = lower.flatMap((rows, at) => {
    const line = rows[0]?.line ?? null;
    const [title = '', other] = (lower[at - 1] ?? top).at(-1)?.cells.filter(Boolean) ?? [];
    // "Missing: 148" is a total of the table above.
    if (other === undefined && isWishTitle(title) && !/\d/.test(title)) {
      problems.warnings.add(
        line,
        'LINE_IGNORED',
        `Left out: this table is titled ${quote(title)}.`,
      );
      return [];
    }
    if (!rows.some((row) => holdsSomeName(row, names))) {
      problems.warnings.add(line, 'LINE_IGNORED', 'Left out: this table names no species.');
      return [];
    }
    const message = 'Another table begins here, and was read by its own headings.';
    problems.warnings.add(line, 'AMBIGUOUS_FILE', message);
    return readOneTable({ ...table, rows }, [], names, problems) ?? [];
  });
  return {
    format: 'CSV',
    rows: withHeldFacts([first, ...others]),
    columns: [...first.mapping]
      .sort(([, a], [, b]) => a.index - b.index)
      .map(([field, { index, heading }]) => ({ field, column: columnLetter(index), heading })),
  };
}

function readOneTable(
  { rows, separator }: SheetTable,
  choices: readonly ColumnChoice[],
  names: NameReader,
  problems: Problems,
): ReadTable | null {
  const whole = survey(rows, names);
  const isChosen = choices.some(({ field }) => field === 'SPECIES');
  const sheet = isChosen ? whole : withBlocksStacked(whole, names, problems);
  const overrides = resolveOverrides(choices, sheet.columns, problems);
  if (overrides === null) return null;
  const mapping = mapColumns(sheet.columns, overrides, names);
  if (!mapping.has('SPECIES') && !mapping.has('NUMBER')) {
    const message = `Expected a column of species' names or national numbers, but found none. ${headingsFound(sheet.columns)} If one holds them, choose it for SPECIES or NUMBER.`;
    problems.errors.add(null, 'NO_SPECIES_COLUMN', message);
    return null;
  }
  warnOfDoubtfulColumns(sheet.columns, mapping, overrides, names, problems);
  return {
    mapping,
    rows: readCaughtRows(withDatesJoined(sheet, mapping), mapping, separator, names, problems),
  };
}

/** Leaves out the facts that the sheet does not hold, so that a merge keeps the stored ones. */
function withHeldFacts(tables: readonly ReadTable[]): CollectionRow[] {
  const rows = tables.flatMap((table) => table.rows);
  const hasColumn = (fact: keyof typeof COLUMN_OF_FACT): boolean =>
    tables.every(({ mapping }) => mapping.has(COLUMN_OF_FACT[fact]));
  const held = (Object.keys(COLUMN_OF_FACT) as (keyof typeof COLUMN_OF_FACT)[]).filter(
    (fact) => hasColumn(fact) || rows.some(({ facts }) => Boolean(facts[fact])),
  );
  const hinted = held.filter((fact) => !hasColumn(fact));
  const hints = hinted.length > 0 ? { hinted } : {};
  return rows.map(({ line, species: { number, name }, facts }) => {
    const pokemon = { captured: true, form: facts.form };
    for (const fact of held) Object.assign(pokemon, { [fact]: facts[fact] });
    return { line, species: { number, name, official: true }, pokemon, ...hints };
  });
}
