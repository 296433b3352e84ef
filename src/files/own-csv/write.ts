import type { Backup } from '../../domain/importing/collection-records.js';
import type { Pausable } from '../../domain/pausable.js';
import { quoteCell } from '../rows/cells.js';
import { exportText } from '../text/export-text.js';
import { COLUMNS, HEADINGS, type Column } from './layout.js';
import { escapeText } from './spreadsheet-escape.js';

type Value = string | number | boolean | null | undefined;

/** Without it, Excel takes UTF-8 for the system's code page. */
const BOM = '\ufeff';

/** A row for each Pokémon, and one with nothing under "Captured" for a species that has none. */
export function writeCsv(backup: Backup): Pausable<string> {
  return exportText(rowsOf(backup));
}

function* rowsOf(backup: Backup): Iterable<string> {
  yield BOM + rowOf({}, HEADINGS);
  for (const { pokemon, types, ...facts } of backup.species) {
    const species = { ...facts, types: types.join('/') };
    if (pokemon.length === 0) yield rowOf({}, species);
    for (const one of pokemon) yield rowOf(one, species);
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
