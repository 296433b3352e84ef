// A trainer's own data on PostgreSQL, against stock Apollo Server whose resolvers use Prisma.
import assert from 'node:assert/strict';
import { withBaseline } from '../harness/baselines.js';
import type { Call, Caller } from '../harness/connection.js';
import { needPostgresql, runSql, withPostgresql, withServer } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import {
  createTrainer,
  importFile,
  officialSpecies,
  PAGE,
  POKEMON_FIELDS,
  readCatalog,
} from '../harness/operations.js';
import { pokedexTxt } from '../harness/pokedex-txt.js';
import { lead, race, tableOfRaces, type Race, type Work } from '../harness/race.js';
import type { BenchServer } from '../harness/server.js';
import { FOR_RACES } from '../harness/tokens.js';

const RIVAL = 'Apollo with Prisma';
const WRITERS = 32;
const OWNED = 2_000;
const WRITE_EVERY = 20;
const SPECIES_SIGHTED = 151;
const SIGHT = `mutation Sight($input: SightInput!) {
  sight(input: $input) { pokemon { ${POKEMON_FIELDS} } newSpecies revision }
}`;

interface Trainers {
  readonly reader: Caller;
  readonly shared: Caller;
  readonly writers: readonly Caller[];
}

interface Row extends Work {
  readonly by: 'cpuMicroseconds' | 'perSecond';
  readonly atLeast: number;
  /** Begins the nickname of each Pokémon that this work sights, and the turn ends it. */
  readonly tag: string;
}

async function populate(server: BenchServer): Promise<Trainers> {
  const reader = await createTrainer(server, 'reader');
  await importFile(server, reader.handle, pokedexTxt(await officialSpecies(server), OWNED));
  const writers: Caller[] = [];
  while (writers.length < WRITERS) {
    writers.push(await createTrainer(server, `writer-${writers.length}`));
  }
  return { reader, shared: await createTrainer(server, 'shared'), writers };
}

function sight(caller: Caller, tag: string, turn: number): Call {
  const species = { number: (turn % SPECIES_SIGHTED) + 1 };
  const input = { species, nickname: `${tag} ${turn}`, level: 5, captured: true };
  return { caller, query: SIGHT, variables: { input } };
}

function rowsOf({ reader, shared, writers }: Trainers): Row[] {
  const writing = {
    clients: WRITERS,
    compared: 10,
    length: 2,
    by: 'perSecond',
    atLeast: 3,
  } as const;
  return [
    {
      name: 'a page of 50, one request in 20 a write',
      clients: 16,
      compared: 3 * WRITE_EVERY,
      by: 'cpuMicroseconds',
      atLeast: 10,
      tag: 'Mixed',
      call: (turn) =>
        turn % WRITE_EVERY === 1
          ? sight(reader, 'Mixed', turn)
          : { caller: reader, query: PAGE, variables: { first: 50 } },
    },
    {
      ...writing,
      name: '`sight` on one trainer',
      tag: 'Shared',
      call: (turn) => sight(shared, 'Shared', turn),
    },
    {
      ...writing,
      name: `\`sight\` on ${WRITERS} trainers`,
      tag: 'Own',
      call: (turn, client) => sight(writers[client] ?? assert.fail('No writer.'), 'Own', turn),
    },
  ];
}

/** Asks the database itself, since a server could answer from its memory. */
async function assertStored(databaseUrl: string, row: Row, turns: number): Promise<void> {
  const answered = Array.from({ length: turns }, (_, turn) => turn)
    .filter((turn) => row.call(turn, 0).query === SIGHT)
    .map((turn) => `${row.tag} ${turn}`);
  const stored = await runSql<{ nickname: string }>(
    databaseUrl,
    `SELECT nickname FROM pokemon WHERE nickname LIKE '${row.tag} %'`,
  );
  assert.deepEqual(stored.map(({ nickname }) => nickname).sort(), answered.sort());
}

async function compare(ours: BenchServer, databaseUrls: [string, string]): Promise<Figure[]> {
  const rows = rowsOf(await populate(ours));
  // Our server makes the rival's tables and rows too, and is gone before the rival starts.
  await withServer(databaseUrls[1], populate, FOR_RACES);
  const settings = { catalog: await readCatalog(ours), databaseUrl: databaseUrls[1] };
  return withBaseline('apollo-prisma', settings, async (rival) => {
    const races: Race[] = [];
    const figures: Figure[] = [];
    for (const row of rows) {
      for (const url of databaseUrls) await runSql(url, 'ANALYZE');
      const result = await race({ Ours: ours, [RIVAL]: rival }, row);
      for (const [index, url] of databaseUrls.entries()) {
        await assertStored(url, row, result.lanes[index]?.turns ?? NaN);
      }
      races.push(result);
      figures.push({
        name: `${row.name}, by ${row.by === 'perSecond' ? 'writes a second' : 'CPU'}`,
        ...lead(result, RIVAL, row.by),
        target: { atLeast: row.atLeast },
      });
    }
    console.log(`${tableOfRaces(races)}\n`);
    return figures;
  });
}

export const run = needPostgresql((adminUrl) => {
  return withPostgresql(adminUrl, (ourUrl) =>
    withPostgresql(adminUrl, (theirUrl) =>
      withServer(ourUrl, (ours) => compare(ours, [ourUrl, theirUrl]), FOR_RACES),
    ),
  );
});
