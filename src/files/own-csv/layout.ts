import { FIELD_NAMES, POKEMON_FIELDS, type PokemonField } from '../../domain/pokemon-fields.js';

const SPECIES_HEADINGS = {
  number: 'Number',
  name: 'Species',
  official: 'Official species',
  caught: 'Species ever caught',
  types: 'Made-up types',
  region: 'Made-up region',
  description: 'Description',
  wish: 'Only wished for',
} as const;

export type Column = keyof typeof SPECIES_HEADINGS | PokemonField;

export const HEADINGS = {
  ...SPECIES_HEADINGS,
  ...Object.fromEntries(FIELD_NAMES.map((field) => [field, POKEMON_FIELDS[field].heading])),
} as Readonly<Record<Column, string>>;

/** Programs may read these by position, so a field that is added gets a column after them. */
const VERSION_1 =
  'number name form nickname level captured gender shiny game notes sightedAt capturedAt official caught types region description';

/** The columns of our CSV export, in the order they are written. */
export const COLUMNS = [
  ...new Set([...VERSION_1.split(' '), ...FIELD_NAMES, 'wish']),
] as readonly Column[];
