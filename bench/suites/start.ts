// Starting up, and whether one trainer's large import holds up another's reads.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { withClients, type Caller } from '../harness/connection.js';
import { onEachDatabase } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { percentile } from '../harness/measure.js';
import { createTrainer, importFile, officialSpecies, PAGE } from '../harness/operations.js';
import { pokedexTxt } from '../harness/pokedex-txt.js';
import type { BenchServer } from '../harness/server.js';
import { AS_DEPLOYED } from '../harness/tokens.js';

const IMPORTED = 100_000;
const READERS = 16;
const READ_EVERY_MILLISECONDS = 10;
const WARM_UP_MILLISECONDS = 1_000;

/** Each read is timed from when it was due, so a stall counts for every read that it delays. */
async function readsDuring(url: string, caller: Caller, work: Promise<unknown>): Promise<number[]> {
  const latencies: number[] = [];
  const start = performance.now();
  let end = Infinity;
  await Promise.all([
    work.finally(() => (end = performance.now())),
    withClients(url, READERS, async (connection, client) => {
      for (let turn = client; ; turn += READERS) {
        const due = start + turn * READ_EVERY_MILLISECONDS;
        if (due > performance.now()) await sleep(due - performance.now());
        if (due > end) return;
        await connection.send({ caller, query: PAGE, variables: { first: 50, nonce: due } });
        latencies.push(performance.now() - due);
      }
    }),
  ]);
  return latencies;
}

async function readsDuringImport(server: BenchServer): Promise<Figure[]> {
  const species = await officialSpecies(server);
  const content = pokedexTxt(species, IMPORTED);
  const reader = await createTrainer(server, 'reader');
  await createTrainer(server, 'importer');
  await importFile(server, reader.handle, pokedexTxt(species, 2_000));
  await readsDuring(server.url, reader, sleep(WARM_UP_MILLISECONDS));

  const importing = importFile(server, 'importer', content);
  const latencies = await readsDuring(server.url, reader, importing);
  assert.equal((await importing).added, IMPORTED);
  return [
    {
      name: 'p99 of reads during an import of 100,000',
      value: percentile(latencies, 99),
      unit: 'ms',
      target: { atMost: 100 },
    },
    { name: 'the slowest of them', value: percentile(latencies, 100), unit: 'ms' },
  ];
}

async function round(server: BenchServer): Promise<Figure[]> {
  const first = server.secondsToReady;
  await server.restart();
  const target = server.place.databaseUrl === undefined ? { atMost: 2.5 } : undefined;
  return [
    { name: 'first start', value: first, unit: 's' },
    { name: 'a later start', value: server.secondsToReady, unit: 's', target },
    { name: 'memory when ready', value: (await server.usage()).rssMegabytes, unit: 'MB' },
    ...(await readsDuringImport(server)),
  ];
}

export function run(): Promise<Figure[]> {
  return onEachDatabase(round, AS_DEPLOYED);
}
