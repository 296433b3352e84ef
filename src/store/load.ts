import type { PokedexRecords, Pokemon } from '../domain/records.js';
import {
  HISTORY_COLUMNS,
  POKEMON_COLUMNS,
  snakeCase,
  SPECIES_COLUMNS,
  type Column,
} from './columns.js';
import { Prisma } from './generated/client.js';

export interface TrainerHead {
  readonly id: string;
  readonly revision: number;
}

export interface StoredPokedex extends TrainerHead {
  readonly records: PokedexRecords;
}

/** Whether to read the species, Pokémon and history of a Pokédex that is off. */
export type Contents = 'ALWAYS' | 'IF_ON';

const ROWS_PER_READ = 5_000;
const NEVER_EVOLVED: readonly number[] = [];

function asJsonArray<Row>({ field, type }: Column<Row>): string {
  const column = snakeCase(field);
  return type === 'timestamptz'
    ? `json_agg(to_char(${column} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'))`
    : `json_agg(${column})`;
}

function toRows<Row>(columns: readonly Column<Row>[], arrays: (unknown[] | null)[]): Row[] {
  // Copies of one object share its shape, which V8 needs to keep them small and quick.
  const blank = Object.fromEntries<unknown>(columns.map(({ field }) => [field, null]));
  return (arrays[0] ?? []).map((_, index) => {
    const row = { ...blank };
    columns.forEach(({ field }, column) => (row[field] = arrays[column]?.[index]));
    return row as Row;
  });
}

/**
 * In batches, so that other requests get their turn while a large Pokédex loads. Each comes as one
 * JSON array a column, which takes less than half the time of `findMany`.
 */
async function readRows<Row>(
  db: Prisma.TransactionClient,
  trainerId: string,
  table: string,
  columns: readonly Column<Row>[],
): Promise<Row[]> {
  const keys = columns.filter(({ isKey }) => isKey);
  const key = Prisma.raw(keys.map(({ field }) => snakeCase(field)).join(', '));
  const rows: Row[] = [];
  for (let isFull = true; isFull;) {
    const last = rows.at(-1);
    const lastKey =
      last && keys.map(({ field, type }) => Prisma.sql`${last[field]}::${Prisma.raw(type)}`);
    const [found] = await db.$queryRaw<{ json: string }[]>`
      SELECT json_build_array(${Prisma.raw(columns.map(asJsonArray).join(', '))})::text AS json
      FROM (
        SELECT * FROM ${Prisma.raw(table)}
        WHERE trainer_id = ${trainerId}::uuid
          ${lastKey ? Prisma.sql`AND (${key}) > (${Prisma.join(lastKey)})` : Prisma.empty}
        ORDER BY ${key} LIMIT ${ROWS_PER_READ}
      ) AS batch`;
    const batch = toRows(columns, JSON.parse(found?.json ?? '[]') as (unknown[] | null)[]);
    rows.push(...batch);
    isFull = batch.length === ROWS_PER_READ;
  }
  return rows;
}

async function readPokemon(db: Prisma.TransactionClient, trainerId: string): Promise<Pokemon[]> {
  const pokemon = await readRows(db, trainerId, 'pokemon', POKEMON_COLUMNS);
  for (const row of pokemon as { evolvedFrom: readonly number[] }[]) {
    if (row.evolvedFrom.length === 0) row.evolvedFrom = NEVER_EVOLVED;
  }
  return pokemon;
}

export async function readPokedex(
  db: Prisma.TransactionClient,
  handle: string,
  contents: Contents,
): Promise<StoredPokedex | null> {
  const row = await db.trainer.findUnique({ where: { handle } });
  if (!row) return null;

  const { id, revision, name, poweredOn, speciesLineOrder, lastPokemonId, lastPosition } = row;
  const isWanted = poweredOn || contents === 'ALWAYS';
  return {
    id,
    revision,
    records: {
      trainer: { name, poweredOn, speciesLineOrder },
      counters: { lastPokemonId, lastPosition },
      species: isWanted ? await readRows(db, id, 'species', SPECIES_COLUMNS) : [],
      pokemon: isWanted ? await readPokemon(db, id) : [],
      history: isWanted ? await readRows(db, id, 'history_entry', HISTORY_COLUMNS) : [],
    },
  };
}
