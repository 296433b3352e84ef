import type { PokedexRecords, Pokemon } from '../domain/records.js';
import type { Prisma } from './generated/client.js';

export interface TrainerHead {
  readonly id: string;
  readonly revision: number;
}

export interface StoredPokedex extends TrainerHead {
  readonly records: PokedexRecords;
}

/** Whether to read the species, Pokémon and history of a Pokédex that is off. */
export type Contents = 'ALWAYS' | 'IF_ON';

const ROWS_PER_READ = 10_000;
const NEVER_EVOLVED: readonly number[] = [];

/** In batches, so that other requests get their turn while a large Pokédex loads. */
async function readPokemon(db: Prisma.TransactionClient, trainerId: string): Promise<Pokemon[]> {
  const pokemon: Pokemon[] = [];
  for (let isFull = true; isFull;) {
    const rows = await db.pokemon.findMany({
      where: { trainerId, id: { gt: pokemon.at(-1)?.id ?? 0 } },
      omit: { trainerId: true },
      orderBy: [{ trainerId: 'asc' }, { id: 'asc' }],
      take: ROWS_PER_READ,
    });
    for (const row of rows) {
      pokemon.push({
        ...row,
        sightedAt: row.sightedAt?.toISOString() ?? null,
        capturedAt: row.capturedAt?.toISOString() ?? null,
        evolvedFrom: row.evolvedFrom.length > 0 ? row.evolvedFrom : NEVER_EVOLVED,
      });
    }
    isFull = rows.length === ROWS_PER_READ;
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
  const own = { where: { trainerId: id }, omit: { trainerId: true } } as const;
  return {
    id,
    revision,
    records: {
      trainer: { name, poweredOn, speciesLineOrder },
      counters: { lastPokemonId, lastPosition },
      species: isWanted ? await db.species.findMany(own) : [],
      pokemon: isWanted ? await readPokemon(db, id) : [],
      history: isWanted ? await db.historyEntry.findMany(own) : [],
    },
  };
}
