import type { PokedexRecords } from '../domain/records.js';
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
      pokemon: isWanted ? await db.pokemon.findMany(own) : [],
      history: isWanted ? await db.historyEntry.findMany(own) : [],
    },
  };
}
