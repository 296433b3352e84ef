// What a whole form checklist costs the server, and whether that grows with the collection.
import assert from 'node:assert/strict';
import { withServer, withSomeDatabase } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { median, rangeOfMedian } from '../harness/measure.js';
import { createTrainer, importFile, officialSpecies } from '../harness/operations.js';
import { pokedexTxt } from '../harness/pokedex-txt.js';
import { lead, race, type Work } from '../harness/race.js';
import type { BenchServer } from '../harness/server.js';
import { watchShortcut } from '../harness/shortcut-share.js';
import { FOR_RACES } from '../harness/tokens.js';

const CHECKLIST = `query Forms {
  checklist(input: { slots: FORMS }) {
    total filled
    slots(first: 2000) { nodes { number box row column filled wanted species { name } form { id name } } }
  }
}`;

interface Answer {
  readonly checklist: { total: number; filled: number; slots: { nodes: unknown[] } };
}

async function askFor(server: BenchServer, size: number): Promise<Work['call']> {
  const caller = await createTrainer(server, `owns-${size}`);
  // All are captured, so that both sizes fill nearly the same slots.
  const content = pokedexTxt(await officialSpecies(server), size).replaceAll(';N\n', ';S\n');
  await importFile(server, caller.handle, content);
  const { checklist } = await server.run<Answer>(caller.handle, CHECKLIST);
  assert.equal(checklist.slots.nodes.length, checklist.total);
  assert.ok(checklist.filled > 0);
  // The nonce keeps the answer from coming out of a cache.
  return (nonce) => ({ caller, query: CHECKLIST, variables: { nonce } });
}

async function compare(server: BenchServer): Promise<Figure[]> {
  const [few, many] = [await askFor(server, 1_000), await askFor(server, 100_000)];
  const shareOf = await watchShortcut(server);
  const result = await race(
    { few: server, many: { url: server.url, usage: () => server.usage(), call: many } },
    { name: 'a form checklist', clients: 1, compared: 0, length: 2, call: few },
  );
  const costs = result.lanes[1]?.slices.map((slice) => slice.cpuMicroseconds / 1000) ?? [];
  return [
    {
      name: 'a form checklist among 100,000, CPU',
      value: median(costs),
      range: rangeOfMedian(costs),
      unit: 'ms',
      target: { atMost: 10 },
    },
    { name: 'against that among 1,000', ...lead(result, 'many'), target: { atMost: 1.25 } },
    await shareOf('from the third request on', result.lanes),
  ];
}

export function run(): Promise<Figure[]> {
  return withSomeDatabase((url) => withServer(url, compare, FOR_RACES));
}
