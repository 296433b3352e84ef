import assert from 'node:assert/strict';
import type { Caller } from './connection.js';
import type { SpeciesName } from './pokedex-txt.js';
import type { BenchServer } from './server.js';

export const SPECIES_FIELDS =
  'number name types region baseStats { hp attack defense specialAttack specialDefense speed }';
export const POKEMON_FIELDS = 'id nickname level captured species { number name types }';
export const PAGE = `query Page($first: Int!) { allPokemon(first: $first) { nodes { ${POKEMON_FIELDS} } } }`;

export interface Counts {
  readonly added: number;
  readonly changed: number;
  readonly removed: number;
}

export async function officialSpecies(server: BenchServer): Promise<SpeciesName[]> {
  const { allSpecies } = await server.run<{ allSpecies: { nodes: SpeciesName[] } }>(
    'nobody',
    '{ allSpecies(first: 2000) { nodes { number name } } }',
  );
  return allSpecies.nodes;
}

/** The data that the baselines serve. */
export async function readCatalog(server: BenchServer): Promise<{ types: string[] }[]> {
  const { allSpecies } = await server.run<{ allSpecies: { nodes: { types: string[] }[] } }>(
    'nobody',
    `{ allSpecies(first: 2000) { nodes { ${SPECIES_FIELDS} } } }`,
  );
  return allSpecies.nodes;
}

export async function createTrainer(server: BenchServer, handle: string): Promise<Caller> {
  const { created } = await server.run<{ created: { token: string } }>(
    'nobody',
    'mutation ($handle: String!) { created: createTrainer(handle: $handle) { token } }',
    { handle },
  );
  return { handle, token: created.token };
}

export async function importFile(
  server: BenchServer,
  trainer: string,
  content: string,
  mode: 'MERGE' | 'REPLACE' = 'MERGE',
): Promise<Counts> {
  const data = await server.run<{ importFile: Counts & { errors: unknown[] } }>(
    trainer,
    `mutation ($input: ImportInput!) {
      importFile(input: $input) { added changed removed errors { line message } }
    }`,
    { input: { content, mode } },
  );
  const { errors, ...counts } = data.importFile;
  assert.deepEqual(errors, []);
  return counts;
}

export async function countPokemon(server: BenchServer, trainer: string): Promise<number> {
  const { allPokemon } = await server.run<{ allPokemon: { totalCount: number } }>(
    trainer,
    '{ allPokemon(first: 1) { totalCount } }',
  );
  return allPokemon.totalCount;
}

export async function assertExports(
  server: BenchServer,
  trainer: string,
  expected: string,
): Promise<void> {
  const { exportFile } = await server.run<{ exportFile: string }>(trainer, '{ exportFile }');
  assert.ok(exportFile === expected, `The export of ${trainer} is not the expected file.`);
}

export async function sightPikachu(server: BenchServer, trainer: string): Promise<void> {
  await server.run(
    trainer,
    'mutation { sight(input: { species: { number: 25 }, captured: true }) { pokemon { id } } }',
  );
}
