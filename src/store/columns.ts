// The columns of the tables that are read and written in bulk, as JSON.
import type { HistoryEntry, Pokemon, SpeciesRecord } from '../domain/records.js';

export interface Column<Row> {
  readonly field: keyof Row & string;
  readonly type: string;
  readonly isKey?: true;
}

export function snakeCase(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

export const SPECIES_COLUMNS: readonly Column<SpeciesRecord>[] = [
  { field: 'number', type: 'int', isKey: true },
  { field: 'name', type: 'text' },
  { field: 'description', type: 'text' },
  { field: 'official', type: 'boolean' },
  { field: 'caught', type: 'boolean' },
  { field: 'types', type: 'pokemon_type[]' },
  { field: 'region', type: 'region' },
  { field: 'position', type: 'int' },
];

export const POKEMON_COLUMNS: readonly Column<Pokemon>[] = [
  { field: 'id', type: 'int', isKey: true },
  { field: 'species', type: 'int' },
  { field: 'nickname', type: 'text' },
  { field: 'level', type: 'int' },
  { field: 'captured', type: 'boolean' },
  { field: 'position', type: 'int' },
  { field: 'form', type: 'text' },
  { field: 'gender', type: 'gender' },
  { field: 'shiny', type: 'boolean' },
  { field: 'game', type: 'text' },
  { field: 'notes', type: 'text' },
  { field: 'sightedAt', type: 'timestamptz' },
  { field: 'capturedAt', type: 'timestamptz' },
  { field: 'evolvedFrom', type: 'int[]' },
];

export const HISTORY_COLUMNS: readonly Column<HistoryEntry>[] = [
  { field: 'list', type: 'history_list', isKey: true },
  { field: 'position', type: 'int', isKey: true },
  { field: 'species', type: 'int' },
  { field: 'speciesName', type: 'text' },
  { field: 'official', type: 'boolean' },
  { field: 'nickname', type: 'text' },
  { field: 'level', type: 'int' },
  { field: 'captured', type: 'boolean' },
];
