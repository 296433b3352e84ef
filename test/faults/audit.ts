import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type { BenchServer } from '../../bench/harness/server.js';
import type { Ledger, Payload } from './ledger.js';
import type { Market } from './market.js';
import { until } from './until.js';

interface Contents {
  text: string;
  trainer: { revision: number };
}

const CONTENTS = `{
  text: exportFile
  backup: exportFile(format: JSON)
  trainer {
    revision
    recentSightings(first: 2000) { nickname }
    recentCaptures(first: 2000) { nickname }
  }
}`;

function pokemonIn(pokedexTxt: string): string[] {
  let species: string | undefined;
  return pokedexTxt.split(/\r?\n/).flatMap((line) => {
    const [kind, name, number] = line.split(';');
    if (kind === 'E') species = number;
    return kind === 'P' ? [`${name} of ${species}`] : [];
  });
}

/** Names only what differs, since the lists are long. */
function assertSameItems(what: string, found: (string | number)[], expected: (string | number)[]) {
  const surplus = new Map<string | number, number>();
  for (const item of found) surplus.set(item, (surplus.get(item) ?? 0) + 1);
  for (const item of expected) surplus.set(item, (surplus.get(item) ?? 0) - 1);
  const wrong = [...surplus]
    .filter(([, count]) => count !== 0)
    .map(([item, count]) => `${item} is ${count > 0 ? 'extra' : 'missing'}`);
  assert.ok(wrong.length === 0, `${what}: ${wrong.slice(0, 10).join(', ')}.`);
}

async function assertCatchUp(instances: BenchServer[], handle: string, stored: Contents) {
  for (const instance of instances) {
    await until(`an instance catches up with ${handle}`, async () => {
      const { trainer } = await instance.run<Contents>(handle, '{ trainer { revision } }');
      return trainer.revision >= stored.trainer.revision;
    });
    assert.deepEqual(await instance.run(handle, CONTENTS), stored);
  }
}

/** With the clients at rest. `fresh` has just started, so it knows only what the database holds. */
export async function audit(ledger: Ledger, instances: BenchServer[], fresh: BenchServer) {
  const { handle } = ledger;
  const stored = await fresh.run<Contents>(handle, CONTENTS);
  const { revision } = stored.trainer;

  const answered = [...ledger.speciesOf].map(([name, species]) => `${name} of ${species}`);
  assertSameItems(`The Pokémon of ${handle}`, pokemonIn(stored.text), answered);
  const revisions = Array.from({ length: revision }, (_, index) => index + 1);
  assertSameItems(`The revisions of ${handle}`, revisions, ledger.revisions);

  await assertCatchUp(instances, handle, stored);

  // Once the rest is taken too, every entry must have come out exactly once.
  for (const list of ['Sightings', 'Captures'] as const) {
    const take = ledger.take(randomUUID(), list, null);
    const { rest } = await fresh.run<{ rest: Payload }>(handle, `mutation { rest: ${take.field} }`);
    take.onAnswer(rest);
    assertSameItems(`${list} taken from ${handle}`, ledger.taken[list], ledger.listed[list]);
  }
}

/** Each Pokémon must be with one trainer: the one that the answered trades leave it with. */
export async function auditMarket(market: Market, instances: BenchServer[], fresh: BenchServer) {
  for (const handle of market.handles) {
    await fresh.run(handle, 'mutation { powerOn { __typename } }');
    const stored = await fresh.run<Contents>(handle, CONTENTS);
    const nicknames = pokemonIn(stored.text).map((line) => line.replace(/ of \d+$/, ''));
    assertSameItems(`The Pokémon of ${handle}`, nicknames, market.pokemonOf(handle));
    await assertCatchUp(instances, handle, stored);
  }
}
