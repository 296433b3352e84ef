// Ten thousand trainers, each with a token, on one server whose heap cannot hold them all.
import assert from 'node:assert/strict';
import { needPostgresql, withPostgresql, withServer } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { timed } from '../harness/measure.js';
import { officialSpecies } from '../harness/operations.js';
import { handleOf, seedCommunity, tokenOf } from '../harness/seed-community.js';
import type { BenchServer } from '../harness/server.js';
import { ADMIN_TOKEN, WITH_TOKENS } from '../harness/tokens.js';

const TRAINERS = 10_000;
const POKEMON = 500;
const SPECIES = 100;
const SIGHTINGS = 50;
const HEAP_MEGABYTES = 512;
const CALLERS = 8;
/** So many fit in the default cache. */
const REGULARS = 400;
const REGULARS_VISITS = 4_000;

const READ = `query ($species: Int, $nickname: String) {
  allPokemon(first: 1) { totalCount }
  pokemon(species: $species, nickname: $nickname) { level }
}`;
const SIGHT = 'mutation { sight(input: { species: { number: 25 } }) { revision } }';

/** Makes requests as trainers, and knows what each answer must be. */
class Crowd {
  readonly #sights = new Map<number, number>();

  constructor(private readonly server: BenchServer) {}

  async read(trainer: number): Promise<void> {
    const number = 1 + (trainer % POKEMON);
    const nickname = `${number} of ${handleOf(trainer)}`;
    const species = 1 + (number % SPECIES);
    assert.deepEqual(await this.#run(trainer, READ, { species, nickname }), {
      allPokemon: { totalCount: POKEMON + (this.#sights.get(trainer) ?? 0) },
      pokemon: { level: 1 + (number % 100) },
    });
  }

  async sight(trainer: number): Promise<void> {
    const revision = (this.#sights.get(trainer) ?? 0) + 1;
    assert.deepEqual(await this.#run(trainer, SIGHT), { sight: { revision } });
    this.#sights.set(trainer, revision);
  }

  #run(trainer: number, query: string, variables?: object): Promise<unknown> {
    return this.server.run(handleOf(trainer), query, variables, tokenOf(trainer));
  }
}

/** Visits a second. Each caller has trainers of its own, so it knows their revisions. */
async function rateOf(count: number, visit: (turn: number) => Promise<void>): Promise<number> {
  const caller = async (_: unknown, first: number): Promise<void> => {
    for (let turn = first; turn < count; turn += CALLERS) await visit(turn);
  };
  const { seconds } = await timed(() => Promise.all(Array.from({ length: CALLERS }, caller)));
  return count / seconds;
}

async function estimatedMegabytes({ url }: BenchServer): Promise<number> {
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  const metrics = await (await fetch(new URL('/metrics', url), { headers })).text();
  return Number(/^pokedex_loaded_bytes (\S+)/m.exec(metrics)?.[1]) / 2 ** 20;
}

async function serveCommunity(databaseUrl: string, server: BenchServer): Promise<Figure[]> {
  const species = (await officialSpecies(server)).slice(0, SPECIES);
  await seedCommunity(databaseUrl, {
    trainers: TRAINERS,
    species,
    pokemon: POKEMON,
    sightings: SIGHTINGS,
  });
  const empty = await server.usage('collect');
  const crowd = new Crowd(server);

  let peak = 0;
  const firstVisits = await rateOf(TRAINERS, async (trainer) => {
    await crowd.read(trainer);
    await crowd.sight(trainer);
    if (trainer % CALLERS === 0) peak = Math.max(peak, (await server.usage()).heapMegabytes);
  });
  // These were evicted long ago, so this also shows that their sights were kept.
  await rateOf(REGULARS, (trainer) => crowd.read(trainer));
  const reads = await rateOf(REGULARS_VISITS, (turn) => crowd.read(turn % REGULARS));
  const sights = await rateOf(REGULARS_VISITS, (turn) => crowd.sight(turn % REGULARS));

  const full = await server.usage('collect');
  const honesty = (full.heapMegabytes - empty.heapMegabytes) / (await estimatedMegabytes(server));

  return [
    { name: 'highest heap sampled', value: peak, unit: 'MB', target: { atMost: HEAP_MEGABYTES } },
    { name: 'heap after a collection', value: full.heapMegabytes, unit: 'MB' },
    {
      name: "its growth, against the cache's estimate",
      value: honesty,
      unit: '×',
      target: { atMost: 1.1 },
    },
    { name: 'first visits: load, read and sight', value: firstVisits, unit: '/s' },
    { name: 'reads of loaded trainers', value: reads, unit: '/s' },
    { name: 'sights by loaded trainers', value: sights, unit: '/s' },
  ];
}

/** One round only: it takes minutes. */
export const run = needPostgresql((adminUrl) => {
  const nodeFlags = [`--max-old-space-size=${HEAP_MEGABYTES}`, '--expose-gc'];
  return withPostgresql(adminUrl, (url) =>
    withServer(url, (server) => serveCommunity(url, server), { nodeFlags, env: WITH_TOKENS }),
  );
});
