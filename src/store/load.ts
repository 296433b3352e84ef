import { fieldsOfType } from '../domain/pokemon-fields.js';
import type { HistoryEntry, PokedexRecords, Pokemon, SpeciesRecord } from '../domain/records.js';
import { HistoryList, type Prisma } from './generated/client.js';

export interface TrainerHead {
  readonly id: string;
  readonly revision: number;
}

export interface StoredPokedex extends TrainerHead {
  readonly records: PokedexRecords;
}

/** Whether to read the species, Pokémon and history of a Pokédex that is off. */
export type Contents = 'ALWAYS' | 'IF_ON';

type Db = Prisma.TransactionClient;

const BATCH = { take: 2_000, omit: { trainerId: true } } as const;
const TIME_FIELDS = fieldsOfType('time');
const NEVER_EVOLVED: readonly number[] = [];

/** In batches, so that other requests get their turn while a large Pokédex loads. */
async function readAll<Item>(readAfter: (last?: Item) => Promise<Item[]>): Promise<Item[]> {
  const items: Item[] = [];
  for (;;) {
    const batch = await readAfter(items.at(-1));
    items.push(...batch);
    if (batch.length < BATCH.take) return items;
  }
}

function readSpecies(db: Db, trainerId: string): Promise<SpeciesRecord[]> {
  return readAll<SpeciesRecord>((last) =>
    db.species.findMany({
      ...BATCH,
      where: { trainerId, number: { gt: last?.number ?? 0 } },
      orderBy: { number: 'asc' },
    }),
  );
}

function readPokemon(db: Db, trainerId: string): Promise<Pokemon[]> {
  return readAll<Pokemon>(async (last) => {
    const rows = await db.pokemon.findMany({
      ...BATCH,
      where: { trainerId, id: { gt: last?.id ?? 0 } },
      orderBy: { id: 'asc' },
    });
    return rows.map((row) => {
      const pokemon: Record<string, unknown> = { ...row };
      for (const field of TIME_FIELDS)
        pokemon[field] = (row[field] as Date | null)?.toJSON() ?? null;
      if (row.evolvedFrom.length === 0) pokemon.evolvedFrom = NEVER_EVOLVED;
      return pokemon as unknown as Pokemon;
    });
  });
}

async function readHistory(db: Db, trainerId: string): Promise<HistoryEntry[]> {
  let entries: HistoryEntry[] = [];
  for (const list of Object.values(HistoryList)) {
    const own = await readAll<HistoryEntry>((last) =>
      db.historyEntry.findMany({
        ...BATCH,
        where: { trainerId, list, position: { gt: last?.position ?? 0 } },
        orderBy: { position: 'asc' },
      }),
    );
    entries = entries.concat(own);
  }
  return entries;
}

export async function readPokedex(
  db: Db,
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
      species: isWanted ? await readSpecies(db, id) : [],
      pokemon: isWanted ? await readPokemon(db, id) : [],
      history: isWanted ? await readHistory(db, id) : [],
    },
  };
}
