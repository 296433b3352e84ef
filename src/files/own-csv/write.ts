import type { BackupView } from '../../domain/queries/backup.js';
import { quoteCell } from '../rows/cells.js';
import { COLUMNS, HEADINGS, type Column } from './layout.js';
import { escapeText } from './spreadsheet-escape.js';

type Value = string | number | boolean | null | undefined;

/** Without it, Excel takes UTF-8 for the system's code page. */
const BOM = '\ufeff';

/** A row for each Pokémon, and one with nothing under "Captured" for a species that has none. */
export function* csvRows(backup: BackupView): Iterable<string> {
  yield BOM + rowOf({}, HEADINGS);
  for (const { pokemon, types, ...facts } of backup.species) {
    const species = { ...facts, types: types.join('/') };
    let hasNone = true;
    for (const one of pokemon) {
      yield rowOf(one, species);
      hasNone = false;
    }
    if (hasNone) yield rowOf({}, species);
  }
}

type Values = Partial<Record<Column, Value>>;

function rowOf(pokemon: Values, species: Values): string {
  return `${COLUMNS.map((column) => cellOf(pokemon[column] ?? species[column])).join(',')}\r\n`;
}

function cellOf(value: Value): string {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value !== 'string') return String(value ?? '');
  const text = escapeText(value);
  // LibreOffice also splits at ";" and tabs unless it is told not to.
  return /[",;\t\n]/.test(text) ? quoteCell(text) : text;
}
