// What a whole form checklist costs the server, and whether that grows with the collection.
import assert from 'node:assert/strict';
import { onEachDatabase } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { median } from '../harness/measure.js';
import { importFile, officialSpecies } from '../harness/operations.js';
import { pokedexTxt } from '../harness/pokedex-txt.js';
import type { BenchServer } from '../harness/server.js';

const SIZES = [1_000, 100_000];
const BATCHES = 8;
const REQUESTS = 25;
const CHECKLIST = `query Forms {
  checklist(input: { slots: FORMS }) {
    total filled
    slots(first: 2000) { nodes { number box row column filled wanted species { name } form { id name } } }
  }
}`;

interface Answer {
  readonly checklist: { total: number; filled: number; slots: { nodes: unknown[] } };
}

let nonce = 0;

/** Milliseconds of CPU for one request. The nonce keeps its answer from coming out of a cache. */
async function cost(server: BenchServer, trainer: string): Promise<number> {
  const before = await server.usage();
  for (let request = 0; request < REQUESTS; request++) {
    const { checklist } = await server.run<Answer>(trainer, CHECKLIST, { nonce: nonce++ });
    assert.equal(checklist.slots.nodes.length, checklist.total);
    assert.ok(checklist.filled > 0);
  }
  return ((await server.usage()).cpuMicroseconds - before.cpuMicroseconds) / 1000 / REQUESTS;
}

async function round(server: BenchServer): Promise<Figure[]> {
  const species = await officialSpecies(server);
  const lanes = SIZES.map((size) => ({ size, trainer: `owns-${size}`, costs: [] as number[] }));
  for (const { size, trainer } of lanes)
    await importFile(server, trainer, pokedexTxt(species, size));
  for (let batch = 0; batch < BATCHES; batch++) {
    for (const { trainer, costs } of lanes) costs.push(await cost(server, trainer));
  }
  const [few = NaN, many = NaN] = lanes.map(({ costs }) => median(costs));
  return [
    {
      name: 'a form checklist among 100,000, CPU',
      value: many,
      unit: 'ms',
      target: { atMost: 10 },
    },
    { name: 'against that among 1,000', value: many / few, unit: '×', target: { atMost: 1.25 } },
  ];
}

export function run(): Promise<Figure[]> {
  return onEachDatabase(round);
}
