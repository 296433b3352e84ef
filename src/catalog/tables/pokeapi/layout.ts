// The tables that are read, and the columns that are needed of each. Others are ignored.

/** Reads a cell. `undefined` means that it is not what was expected. */
export interface ColumnType<Value> {
  readonly expected: string;
  read(cell: string): Value | undefined;
}

function upTo(most: number): ColumnType<number> {
  return {
    expected: `a whole number up to ${most}`,
    read: (cell) => (/^\d+$/.test(cell) && Number(cell) <= most ? Number(cell) : undefined),
  };
}

function orBlank<Value>(type: ColumnType<Value>): ColumnType<Value | null> {
  return { expected: type.expected, read: (cell) => (cell === '' ? null : type.read(cell)) };
}

const id = upTo(999_999_999);
const byte = upTo(255);
const flag = upTo(1);
const text: ColumnType<string> = {
  expected: 'at most 2,000 characters',
  read: (cell) => (cell.length <= 2_000 ? cell : undefined),
};
const identifier: ColumnType<string> = {
  expected: 'an identifier such as "omega-ruby"',
  read: (cell) => (/^[\p{L}\d].{0,199}$/u.test(cell) ? cell : undefined),
};
const translation = { local_language_id: id, name: text };

export const LAYOUT = {
  pokemon_species: {
    id,
    capture_rate: orBlank(byte),
    base_happiness: orBlank(byte),
    hatch_counter: orBlank(byte),
    growth_rate_id: orBlank(id),
    habitat_id: orBlank(id),
  },
  pokemon_species_names: { pokemon_species_id: id, local_language_id: id, genus: text },
  pokemon_species_flavor_text: {
    species_id: id,
    version_id: id,
    language_id: id,
    flavor_text: text,
  },
  pokemon: { id, identifier, species_id: id, base_experience: orBlank(id), is_default: flag },
  pokemon_stats: { pokemon_id: id, stat_id: id, effort: byte },

  version_groups: { id, identifier, generation_id: byte, order: id },
  versions: { id, identifier, version_group_id: id },
  version_names: { version_id: id, ...translation },

  pokedexes: { id, identifier, is_main_series: flag },
  pokedex_prose: { pokedex_id: id, ...translation },
  pokedex_version_groups: { pokedex_id: id, version_group_id: id },
  pokemon_dex_numbers: { species_id: id, pokedex_id: id, pokedex_number: id },

  locations: { id, identifier },
  location_names: { location_id: id, ...translation },
  location_areas: { id, location_id: id, identifier: text },
  location_area_prose: { location_area_id: id, ...translation },
  encounter_methods: { id, identifier },
  encounter_method_prose: { encounter_method_id: id, ...translation },
  encounter_condition_values: { id, identifier, encounter_condition_id: id },
  encounter_condition_value_prose: { encounter_condition_value_id: id, ...translation },
  encounter_condition_value_map: { encounter_id: id, encounter_condition_value_id: id },
  encounter_slots: { id, encounter_method_id: id, rarity: orBlank(id) },
  encounters: {
    id,
    version_id: id,
    location_area_id: id,
    encounter_slot_id: id,
    pokemon_id: id,
    min_level: byte,
    max_level: byte,
  },

  // The tables of ids alone are read only to tell whether those of the names are whole.
  moves: { id },
  move_names: { move_id: id, ...translation },
  abilities: { id },
  ability_names: { ability_id: id, ...translation },
  items: { id },
  item_names: { item_id: id, ...translation },
  natures: { id },
  nature_names: { nature_id: id, ...translation },
  types: { id },
  type_names: { type_id: id, ...translation },
} satisfies Record<string, Record<string, ColumnType<unknown>>>;

export type TableName = keyof typeof LAYOUT;

export const TABLE_NAMES = Object.keys(LAYOUT) as TableName[];

export type TableRow<Name extends TableName> = {
  readonly [
    Column in keyof (typeof LAYOUT)[Name]
  ]: (typeof LAYOUT)[Name][Column] extends ColumnType<infer Value> ? Value : never;
};

/** The tables that a source has. */
export type SourceTables = { readonly [Name in TableName]?: readonly TableRow<Name>[] };

/** What is wrong with a source. The message is for the operator. */
export class SourceError extends Error {
  override readonly name = 'SourceError';
}
