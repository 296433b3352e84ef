import type {
  CollectionFile,
  CollectionRow,
  ColumnChoice,
  ColumnField,
} from '../../domain/importing/collection-records.js';
import type { Problems } from '../../domain/importing/problems.js';
import { readName } from './cells/name-cell.js';
import { warnOfDoubtfulColumns } from './layout/doubts.js';
import { mapColumns, type Mapping } from './layout/map-columns.js';
import { headingsFound, resolveOverrides } from './layout/overrides.js';
import { survey } from './layout/survey.js';
import { memoise } from './memoise.js';
import { readRows, type CaughtRow } from './read-rows.js';
import type { Facts } from './row-facts.js';
import { withDatesJoined } from './split-dates.js';
import { columnLetter, readTable } from './table.js';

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

/** The caught Pokémon of someone's spreadsheet. Null, with an error, when it cannot be read at all. */
export function readSheet(
  lines: readonly string[],
  problems: Problems,
  columns: readonly ColumnChoice[] = [],
): CollectionFile | null {
  const table = readTable(lines);
  if (table.unclosedAt !== null) {
    const message = 'A quote (") opens in this row and is never closed. Close or remove it.';
    problems.errors.add(table.unclosedAt, 'BAD_LINE', message);
    return null;
  }
  const names = memoise(readName);
  const sheet = survey(table.rows, names);
  const overrides = resolveOverrides(columns, sheet.columns, problems);
  if (overrides === null) return null;
  const mapping = mapColumns(sheet.columns, overrides, names);
  if (!mapping.has('SPECIES') && !mapping.has('NUMBER')) {
    const message = `Expected a column of species' names or national numbers, but found none. ${headingsFound(sheet.columns)} If one holds them, choose it for SPECIES or NUMBER.`;
    problems.errors.add(null, 'NO_SPECIES_COLUMN', message);
    return null;
  }
  warnOfDoubtfulColumns(sheet.columns, mapping, overrides, names, problems);
  const rows = readRows(withDatesJoined(sheet, mapping), mapping, table.separator, names, problems);
  return {
    format: 'CSV',
    rows: withHeldFacts(rows, mapping),
    columns: [...mapping]
      .sort(([, a], [, b]) => a.index - b.index)
      .map(([field, { index, heading }]) => ({ field, column: columnLetter(index), heading })),
  };
}

/** Leaves out the facts that the sheet does not hold, so that a merge keeps the stored ones. */
function withHeldFacts(rows: readonly CaughtRow[], mapping: Mapping): CollectionRow[] {
  const held = (Object.keys(COLUMN_OF_FACT) as (keyof typeof COLUMN_OF_FACT)[]).filter(
    (fact) => mapping.has(COLUMN_OF_FACT[fact]) || rows.some(({ facts }) => Boolean(facts[fact])),
  );
  const hinted = held.filter((fact) => !mapping.has(COLUMN_OF_FACT[fact]));
  const hints = hinted.length > 0 ? { hinted } : {};
  return rows.map(({ line, species: { number, name }, facts }) => {
    const pokemon = { captured: true, form: facts.form };
    for (const fact of held) Object.assign(pokemon, { [fact]: facts[fact] });
    return { line, species: { number, name, official: true }, pokemon, ...hints };
  });
}
