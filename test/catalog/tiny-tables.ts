// Tables in PokéAPI's format, with facts that are made up so that they differ from those built in.
import { parseTable } from '../../src/catalog/tables/pokeapi/parse-table.js';
import { readFacts } from '../../src/catalog/tables/pokeapi/read-facts.js';
import type { TableName } from '../../src/catalog/tables/pokeapi/layout.js';

export type Files = Partial<Record<TableName, string>>;

const csv = (...rows: string[]) => rows.map((row) => `${row}\n`).join('');

/** #25 is built in, #1025 has no built-in facts, and #2000 is newer than the release. */
export const TINY_TABLES = {
  pokemon_species: csv(
    'id,identifier,capture_rate,base_happiness,hatch_counter,growth_rate_id,habitat_id',
    '25,pikachu,111,,7,5,',
    '1025,pecharunt,9,8,7,1,',
    '2000,futuremon,1,1,1,1,',
  ),
  pokemon_species_names: csv(
    'pokemon_species_id,local_language_id,name,genus',
    '25,9,Renamed,Test Mouse',
    '25,5,Pikachu,',
    '1025,9,Pecharunt,Test Peach',
    '2000,9,Futuremon,Test Future',
  ),
  pokemon_species_flavor_text: csv(
    'species_id,version_id,language_id,flavor_text',
    '1025,90,9,"A test of\nline\fbreaks."',
  ),
  pokemon: csv(
    'id,identifier,species_id,base_experience,is_default',
    '25,pikachu,25,,1',
    '1025,pecharunt,1025,77,1',
    '2000,futuremon,2000,1,1',
  ),
  version_groups: csv('id,identifier,generation_id,order', '80,test-pair,10,99'),
  versions: csv('id,version_group_id,identifier', '90,80,test-game'),
  pokedexes: csv('id,identifier,is_main_series', '70,test-dex,1', '71,side-dex,0'),
  pokemon_dex_numbers: csv(
    'species_id,pokedex_id,pokedex_number',
    '25,70,2',
    '1025,70,1',
    '2000,70,3',
    '25,71,1',
  ),
  locations: csv('id,identifier', '1,test-town'),
  location_areas: csv('id,location_id,identifier', '1,1,b2f'),
  encounter_methods: csv('id,identifier', '1,walk'),
  encounter_slots: csv('id,encounter_method_id,rarity', '1,1,20', '2,1,10'),
  encounter_condition_values: csv(
    'id,encounter_condition_id,identifier',
    '1,2,time-night',
    '2,2,time-day',
  ),
  encounters: csv(
    'id,version_id,location_area_id,encounter_slot_id,pokemon_id,min_level,max_level',
    '1,90,1,1,1025,5,6',
    '2,90,1,2,1025,9,9',
    '3,90,1,2,1025,4,4',
  ),
  encounter_condition_value_map: csv('encounter_id,encounter_condition_value_id', '2,1', '3,2'),
  move_names: csv('move_id,local_language_id,name', '1,9,Tera Blast', '1,6,Testknall'),
} satisfies Files;

export function factsOf(files: Files) {
  const tables = Object.entries(files).map(([name, text]) => [
    name,
    parseTable(name as TableName, Buffer.from(text)),
  ]);
  return readFacts(Object.fromEntries(tables));
}
