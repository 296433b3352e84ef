import { newPokemon } from '../domain/new-pokemon.js';
import { textLengthOf, type PokedexSize } from '../domain/pokedex.js';
import { fieldsOfType } from '../domain/pokemon-fields.js';
import type { HistoryEntry, PokedexRecords, Pokemon, SpeciesRecord } from '../domain/records.js';
import { HistoryList, type Prisma, type Trainer } from './generated/client.js';
import type { TrainerHead } from './head.js';

export interface StoredPokedex extends TrainerHead {
  readonly records: PokedexRecords;
}

/** What to read of a Pokédex. */
export interface Contents {
  /** Whether to read the species, Pokémon and history of one that is off. */
  readonly evenIfOff: boolean;
  /** Called with its size so far, before and after each batch, and throws to stop the reading. */
  readonly onSize: (size: PokedexSize) => void;
}

type Db = Prisma.TransactionClient;

const BATCH = { take: 2_000, omit: { trainerId: true } } as const;
const TIME_FIELDS = fieldsOfType('time');
const NO_CONTENTS = { species: [], pokemon: [], history: [], checklists: [], wishes: [] };

type Item = SpeciesRecord | Pokemon | HistoryEntry;
type ReadBatch<Kind extends Item> = (last?: Kind) => Promise<Kind[]>;

function speciesBatches(db: Db, trainerId: string): ReadBatch<SpeciesRecord> {
  return (last) =>
    db.species.findMany({
      ...BATCH,
      where: { trainerId, number: { gt: last?.number ?? 0 } },
      orderBy: { number: 'asc' },
    });
}

/** Each row brings its own copy of a string, though most repeat. This keeps one copy. */
function stringInterner(): <Text extends string>(text: Text) => Text {
  const known = new Map<string, string>();
  return (text) => {
    if (!known.has(text)) known.set(text, text);
    return known.get(text) as typeof text;
  };
}

export function pokemonIn(rows: Record<string, unknown>[]): Pokemon[] {
  const intern = stringInterner();
  return rows.map((row) => {
    for (const field of TIME_FIELDS) {
      const time = row[field] as Date | null;
      row[field] = time && intern(time.toJSON());
    }
    return newPokemon(row);
  });
}

function pokemonBatches(db: Db, trainerId: string): ReadBatch<Pokemon> {
  return async (last) =>
    pokemonIn(
      await db.pokemon.findMany({
        ...BATCH,
        where: { trainerId, id: { gt: last?.id ?? 0 } },
        orderBy: { id: 'asc' },
      }),
    );
}

function historyBatches(db: Db, trainerId: string, list: HistoryList): ReadBatch<HistoryEntry> {
  return async (last) => {
    const rows = await db.historyEntry.findMany({
      ...BATCH,
      where: { trainerId, list, position: { gt: last?.position ?? 0 } },
      orderBy: { position: 'asc' },
    });
    const intern = stringInterner();
    return rows.map((row) => ({ ...row, list, speciesName: intern(row.speciesName) }));
  };
}

async function countRecords(db: Db, { id, lastPosition }: Trainer): Promise<PokedexSize> {
  // Each record took a position. So few are not worth three more queries.
  if (lastPosition <= BATCH.take)
    return { species: 0, pokemon: lastPosition, historyEntries: 0, textLength: 0 };
  const where = { trainerId: id };
  return {
    species: await db.species.count({ where }),
    pokemon: await db.pokemon.count({ where }),
    historyEntries: await db.historyEntry.count({ where }),
    textLength: 0,
  };
}

async function readContents(
  db: Db,
  trainer: Trainer,
  onSize: Contents['onSize'],
): Promise<Omit<PokedexRecords, 'trainer' | 'counters'>> {
  const size = { ...(await countRecords(db, trainer)) };
  onSize(size);

  /** In batches, so that other requests get their turn while a large Pokédex loads. */
  async function readAll<Kind extends Item>(readBatch: ReadBatch<Kind>): Promise<Kind[]> {
    const items: Kind[] = [];
    for (;;) {
      const batch = await readBatch(items.at(-1));
      items.push(...batch);
      for (const item of batch) size.textLength += textLengthOf(item);
      onSize(size);
      if (batch.length < BATCH.take) return items;
    }
  }

  const species = await readAll(speciesBatches(db, trainer.id));
  const pokemon = await readAll(pokemonBatches(db, trainer.id));
  let history: HistoryEntry[] = [];
  for (const list of Object.values(HistoryList))
    history = history.concat(await readAll(historyBatches(db, trainer.id, list)));
  const own = { where: { trainerId: trainer.id }, omit: BATCH.omit };
  const checklists = await db.checklist.findMany(own);
  return { species, pokemon, history, checklists, wishes: await db.wish.findMany(own) };
}

export async function readPokedex(
  db: Db,
  handle: string,
  contents: Contents,
): Promise<StoredPokedex | null> {
  const row = await db.trainer.findUnique({ where: { handle } });
  if (!row) return null;

  const { id, revision, commitId, name, poweredOn, speciesLineOrder, lastPokemonId, lastPosition } =
    row;
  const isWanted = poweredOn || contents.evenIfOff;
  return {
    id,
    revision,
    commitId,
    records: {
      trainer: { name, poweredOn, speciesLineOrder },
      counters: { lastPokemonId, lastPosition },
      ...(isWanted ? await readContents(db, row, contents.onSize) : NO_CONTENTS),
    },
  };
}
