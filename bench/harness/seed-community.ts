import { createHash } from 'node:crypto';
import pg from 'pg';
import type { SpeciesName } from './pokedex-txt.js';

export interface Community {
  readonly trainers: number;
  /** Each trainer has these three. */
  readonly species: readonly SpeciesName[];
  readonly pokemon: number;
  readonly sightings: number;
}

const TRAINERS_PER_BATCH = 500;

export function handleOf(trainer: number): string {
  return `trainer-${trainer}`;
}

export function tokenOf(trainer: number): string {
  return `pdx_${createHash('sha256').update(handleOf(trainer)).digest('base64url')}`;
}

const FILL = `
  WITH new AS (
    INSERT INTO trainer (id, handle, revision, name, powered_on, species_line_order, last_pokemon_id, last_position, token_hash)
    SELECT gen_random_uuid(), handle, 0, handle, true, 'NAME_FIRST', $3::int, $3::int + $4::int + cardinality($5::int[]), hash
    FROM unnest($1::text[], $2::text[]) AS given(handle, hash)
    RETURNING id, handle
  ), new_species AS (
    INSERT INTO species (trainer_id, number, name, official, caught, types, position)
    SELECT id, number, name, true, true, '{}', n
    FROM new, unnest($5::int[], $6::text[]) WITH ORDINALITY AS given(number, name, n)
  ), new_history AS (
    INSERT INTO history_entry (trainer_id, list, position, species, species_name, official, nickname, level, captured)
    SELECT id, 'SIGHTINGS', n, $5[1], $6[1], true, n || ' of ' || handle, 5, true
    FROM new, generate_series(1, $4) AS n
  )
  INSERT INTO pokemon (trainer_id, id, species, nickname, level, captured, shiny, sighted_at, captured_at, position, evolved_from)
  SELECT id, n, $5[1 + n % cardinality($5)], n || ' of ' || handle, 1 + n % 100, true, false, now(), now(), n, '{}'
  FROM new, generate_series(1, $3) AS n`;

/** Fills a migrated database by SQL. Pokémon n of a trainer is nicknamed "<n> of <handle>". */
export async function seedCommunity(databaseUrl: string, community: Community): Promise<void> {
  const { trainers, species, pokemon, sightings } = community;
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    // Skips the checks of foreign keys. Only a superuser may; anyone else just waits longer.
    await client.query('SET session_replication_role = replica').catch(() => undefined);
    for (let first = 0; first < trainers; first += TRAINERS_PER_BATCH) {
      const length = Math.min(TRAINERS_PER_BATCH, trainers - first);
      const batch = Array.from({ length }, (_, index) => first + index);
      await client.query(FILL, [
        batch.map(handleOf),
        batch.map((trainer) => createHash('sha256').update(tokenOf(trainer)).digest('base64url')),
        pokemon,
        sightings,
        species.map(({ number }) => number),
        species.map(({ name }) => name),
      ]);
    }
    await client.query('ANALYZE');
  } finally {
    await client.end();
  }
}
