// The heaviest requests that are allowed in, on a small heap, while another trainer reads.
import assert from 'node:assert/strict';
import { request, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { withServer } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { medianOfRounds, percentile, timed } from '../harness/measure.js';
import { createTrainer, importFile, officialSpecies } from '../harness/operations.js';
import { pokedexTxt } from '../harness/pokedex-txt.js';
import { readsDuring } from '../harness/reads-during.js';
import type { BenchServer } from '../harness/server.js';
import { ADMIN_TOKEN, AS_DEPLOYED } from '../harness/tokens.js';

const MEGABYTE = 2 ** 20;
const UNREAD_MILLISECONDS = 3_000;

const FAN_OUT = `{ trainer { recentSightings(first: 2000) {
  species { pokemon(first: 2000) { nodes { id nickname level } } } } } }`;
const sprites = (species: number): string => `{ allSpecies(first: ${species}) { nodes {
  learnset(first: 20, generation: 7, method: MACHINE) { nodes { move { learnedByForms(first: 1600) {
    nodes { sprites { front frontShiny back backShiny } } } } } } } } }`;
const FILTERS = `{ ${Array.from(
  { length: 200 },
  (_, n) => `a${n}: allPokemon(orderBy: NICKNAME) { totalCount }`,
).join(' ')} }`;
const EXPORT = '{ exportFile(format: JSON) }';

const bodyOf = (query: string, variables?: object): Buffer =>
  Buffer.from(JSON.stringify({ query, variables }));

/** Resolves at the head of the answer. With no trainer, it sends no token. */
function post(server: BenchServer, body: Buffer, trainer?: string): Promise<IncomingMessage> {
  const headers = {
    'content-type': 'application/json',
    ...(trainer && { authorization: `Bearer ${ADMIN_TOKEN}`, 'x-trainer': trainer }),
  };
  return new Promise((resolve, reject) => {
    request(server.url, { method: 'POST', headers, agent: false }, resolve)
      .on('error', reject)
      .end(body);
  });
}

/** "data", or the code of its error. Parsing a large answer would hold up the reads that are timed. */
async function outcomeOf(answer: Promise<IncomingMessage>): Promise<string> {
  let start = '';
  for await (const chunk of await answer) start ||= (chunk as Buffer).toString('utf8', 0, 1_000);
  return start.startsWith('{"data"') ? 'data' : (/"code":"(\w+)"/.exec(start)?.[1] ?? start);
}

function loadsOn(server: BenchServer): Record<string, () => Promise<unknown>> {
  const atOnce =
    (count: number, body: Buffer, trainer: (n: number) => string | undefined, expected: string) =>
    async (): Promise<void> => {
      const outcomes = await Promise.all(
        Array.from({ length: count }, (_, n) => outcomeOf(post(server, body, trainer(n)))),
      );
      const others = outcomes.filter((outcome) => outcome !== expected);
      assert.ok(others.length < count, `Expected ${expected}, but got ${others.join()}.`);
      for (const outcome of others) assert.equal(outcome, 'UNAVAILABLE');
    };
  const unread = (body: Buffer, trainer: string) => async (): Promise<void> => {
    const answers = await Promise.all(Array.from({ length: 9 }, () => post(server, body, trainer)));
    await sleep(UNREAD_MILLISECONDS);
    for (const answer of answers) answer.destroy();
  };
  const upload = bodyOf('{ __typename }', { file: 'x'.repeat(64 * MEGABYTE) });
  const refused = 'LIMIT_EXCEEDED';
  return {
    'no load': () => sleep(UNREAD_MILLISECONDS),
    '4 million Pokémon': atOnce(1, bodyOf(FAN_OUT), () => 'pikachus', refused),
    'the same, 20 at once': atOnce(20, bodyOf(FAN_OUT), () => 'pikachus', refused),
    '116 MB of sprites, no token': atOnce(1, bodyOf(sprites(25)), () => undefined, refused),
    'the same from 20 trainers at once': atOnce(20, bodyOf(sprites(25)), (n) => `t${n}`, refused),
    '200 orderings of 100,000': atOnce(1, bodyOf(FILTERS), () => 'large', refused),
    'a backup of 100,000': atOnce(1, bodyOf(EXPORT), () => 'large', 'data'),
    '9 answers of 23 MB, unread': unread(bodyOf(sprites(5)), 'deaf'),
    '9 backups of 100,000, unread': unread(bodyOf(EXPORT), 'large'),
    '8 bodies of 64 MB at once': atOnce(8, upload, (n) => `t${n}`, 'data'),
  };
}

async function round(server: BenchServer): Promise<Figure[]> {
  const species = await officialSpecies(server);
  const reader = await createTrainer(server, 'reader');
  await importFile(server, reader.handle, pokedexTxt(species, 2_000));
  await importFile(server, 'large', pokedexTxt(species, 100_000));
  await server.run(
    'pikachus',
    'mutation ($inputs: [SightInput!]!) { sightMany(inputs: $inputs) { revision } }',
    { inputs: Array.from({ length: 2_000 }, () => ({ species: { number: 25 } })) },
  );
  await outcomeOf(post(server, bodyOf(sprites(1))));
  await readsDuring(server.url, reader, sleep(1_000));

  const figures: Figure[] = [];
  for (const [name, load] of Object.entries(loadsOn(server))) {
    const running = timed(load);
    const [latencies, { seconds }] = await Promise.all([
      readsDuring(server.url, reader, running),
      running,
    ]);
    const p99 = percentile(latencies, 99);
    figures.push(
      { name: `${name}: until the last answer`, value: seconds, unit: 's' },
      { name: `${name}: p99 of reads`, value: p99, unit: 'ms', target: { atMost: 100 } },
      { name: `${name}: memory after`, value: (await server.usage()).rssMegabytes, unit: 'MB' },
    );
  }
  return figures;
}

export function run(): Promise<Figure[]> {
  const launch = { ...AS_DEPLOYED, nodeFlags: ['--max-old-space-size=512'] };
  return medianOfRounds(() => withServer(undefined, round, launch));
}
