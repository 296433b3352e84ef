// What a server with many trainers and tokens in memory costs while little or nothing is asked.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startFaultyProxy, type FaultyProxy } from '../../test/durability/faulty-proxy.js';
import { until } from '../../test/faults/until.js';
import { needPostgresql, withPostgresql, withServer } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { timed } from '../harness/measure.js';
import { officialSpecies } from '../harness/operations.js';
import { handleOf, seedCommunity, tokenOf } from '../harness/seed-community.js';
import type { BenchServer } from '../harness/server.js';
import { WITH_TOKENS } from '../harness/tokens.js';

const TRAINERS = 21_000;
const CALLERS = 8;
const SECONDS = 10;
const SETTLING_SECONDS = 3;
const WARM_UP_READS = 5_000;

async function visit(server: BenchServer, trainer: number): Promise<void> {
  const [handle, query] = [handleOf(trainer), '{ trainer { handle } }'];
  assert.deepEqual(await server.run(handle, query, {}, tokenOf(trainer)), { trainer: { handle } });
}

/** Makes one request a second, and measures the server meanwhile. */
async function costOf(
  server: BenchServer,
  { traffic }: FaultyProxy,
  request: () => Promise<unknown>,
): Promise<{ cpu: number; queries: number }> {
  await server.usage('collect');
  // Unused connections close meanwhile, which would count as queries.
  for (let second = 0; second < SETTLING_SECONDS; second++) await sleep(1_000).then(request);
  const [before, packets] = [await server.usage(), traffic.packets];
  for (let second = 0; second < SECONDS; second++) await sleep(1_000).then(request);
  const cpu = ((await server.usage()).cpuMicroseconds - before.cpuMicroseconds) / 1e4 / SECONDS;
  // A short query is written in one go.
  return { cpu, queries: (traffic.packets - packets) / SECONDS };
}

async function measure(url: string, proxy: FaultyProxy, server: BenchServer): Promise<Figure[]> {
  const species = (await officialSpecies(server)).slice(0, 1);
  await seedCommunity(url, { trainers: TRAINERS, species, pokemon: 1, sightings: 0 });
  for (let reads = 0; reads < WARM_UP_READS; reads++) await visit(server, 0);
  const few = await costOf(server, proxy, () => visit(server, 0));

  const visitShare = async (_: unknown, first: number): Promise<void> => {
    for (let trainer = first; trainer < TRAINERS; trainer += CALLERS) await visit(server, trainer);
  };
  await Promise.all(Array.from({ length: CALLERS }, visitShare));
  const many = await costOf(server, proxy, () => visit(server, 0));

  const lingering = await timed(() => until('it goes quiet', () => proxy.traffic.open === 0));
  const quiet = await costOf(server, proxy, () => fetch(new URL('/readyz', server.url)));
  const connections = proxy.traffic.open;
  const waking = await timed(() => visit(server, 1));

  const loaded = `${TRAINERS} loaded`;
  return [
    { name: 'a read a second, 1 loaded: CPU', value: few.cpu, unit: '%' },
    { name: `a read a second, ${loaded}: CPU`, value: many.cpu, unit: '%', target: { atMost: 2 } },
    { name: `a read a second, ${loaded}: queries`, value: many.queries, unit: '/s' },
    { name: 'last caller to last connection', value: lingering.seconds, unit: 's' },
    { name: 'only probes: CPU', value: quiet.cpu, unit: '%' },
    { name: 'only probes: queries', value: quiet.queries, unit: '/s', target: { atMost: 0 } },
    { name: 'only probes: connections', value: connections, unit: 'open', target: { atMost: 0 } },
    { name: 'the next read', value: 1_000 * waking.seconds, unit: 'ms' },
  ];
}

export const run = needPostgresql((adminUrl) =>
  withPostgresql(adminUrl, async (url) => {
    const proxy = await startFaultyProxy(url);
    const launch = { nodeFlags: ['--expose-gc'], env: WITH_TOKENS };
    return withServer(proxy.url, (server) => measure(url, proxy, server), launch).finally(() =>
      proxy.close(),
    );
  }),
);
