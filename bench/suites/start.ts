// The first start on an empty database, and a later one.
import { onEachDatabase } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import type { BenchServer } from '../harness/server.js';
import { AS_DEPLOYED } from '../harness/tokens.js';

async function round(server: BenchServer): Promise<Figure[]> {
  const first = server.secondsToReady;
  const { cpuMicroseconds } = await server.usage();
  await server.restart();
  const target = server.place.databaseUrl === undefined ? { atMost: 2.5 } : undefined;
  return [
    { name: 'first start', value: first, unit: 's' },
    { name: 'first start, CPU', value: cpuMicroseconds / 1e6, unit: 's' },
    { name: 'a later start', value: server.secondsToReady, unit: 's', target },
    { name: 'memory when ready', value: (await server.usage()).rssMegabytes, unit: 'MB' },
  ];
}

export function run(): Promise<Figure[]> {
  return onEachDatabase(round, AS_DEPLOYED);
}
