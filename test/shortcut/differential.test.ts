import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture, useServer, withShorthands } from '../support/pokedex.js';
import { generateQuery } from './generate-query.js';

const adminToken = 'an-admin-token-that-is-long-enough';
const on = useServer({ adminToken, rateLimit: 0 });
const off = useServer({ adminToken, rateLimit: 0, shortcut: false });
const asAdmin = { authorization: `Bearer ${adminToken}` };
/** Each side's key to Ash's Pokédex. */
const shareKeys = new Map();

function credentialsOf(side, caller: string) {
  if (caller === 'visitor') return {};
  if (caller === 'reader') return { 'x-share-key': shareKeys.get(side) };
  return { ...asAdmin, 'x-trainer': caller };
}

async function shortcutAnswers({ server }) {
  const metrics = await (await fetch(`${server().url}/metrics`, { headers: asAdmin })).text();
  return Number(/^pokedex_shortcut_answers_total (\d+)/m.exec(metrics)![1]);
}

async function post(side, caller: string, body: object, accept = '*/*') {
  const headers = { 'content-type': 'application/json', accept, ...credentialsOf(side, caller) };
  const response = await fetch(`${side.server().url}/graphql`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  return {
    status: response.status,
    headers: { ...Object.fromEntries(response.headers), date: '' },
    text: await response.text(),
  };
}

async function expectSameAnswer(caller: string, body: object, accept?: string) {
  const [quick, plain] = await Promise.all(
    [on, off].map((side) => post(side, caller, body, accept)),
  );
  expect(quick, JSON.stringify(body)).toEqual(plain);
}

test('generated queries get the same bytes with the shortcut on and off', async () => {
  const ashOn = ({ server }) => withShorthands(server().as('ash', adminToken));
  const change = (level) =>
    Promise.all(
      [on, off].map((side) =>
        ashOn(side).sight('Alolan Vulpix', { level, notes: 'private', sightedAt: '2024-03-02' }),
      ),
    );
  for (const side of [on, off]) {
    for (const handle of ['ash', 'misty'])
      await ashOn(side).send(`mutation { createTrainer(handle: "${handle}") { token } }`);
    const { data } = await ashOn(side).send('mutation { share { shareKey } }');
    shareKeys.set(side, data.share.shareKey);
    await ashOn(side).import(fixture('pokedex.txt'));
    await ashOn(side).sight(
      { number: 90, name: 'Gatobús', madeUp: true },
      { sightedAt: '2024-03-01' },
    );
  }
  let level = 0;

  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.gen()), async (draw) => {
      const { query, variables } = generateQuery(draw);
      for (const each of variables) await expectSameAnswer('ash', { query, variables: each });
      // What is now cached must reach neither another caller nor a later revision.
      const last = { query, variables: variables.at(-1) };
      await expectSameAnswer('ash', last);
      for (const other of ['misty', 'reader', 'visitor']) await expectSameAnswer(other, last);
      if (++level % 5 === 0) await change(level);
      await expectSameAnswer('ash', last, 'application/graphql-response+json');
    }),
    { seed: 6, numRuns: 100 },
  );

  expect(await shortcutAnswers(on)).toBeGreaterThan(300);
  expect(await shortcutAnswers(off)).toBe(0);
});

test('more ways for directives to fall than are kept all take the shortcut', async () => {
  const fields = ['name', 'types', 'seen', 'region', 'height'];
  const query = `query (${fields.map((name) => `$${name}: Boolean!`).join()}) {
    species(number: 1) { ${fields.map((name) => `${name} @include(if: $${name})`).join(' ')} }
  }`;
  const ask = (way: number) => {
    const conditions = fields.map((name, bit) => [name, (way & (1 << bit)) > 0]);
    return expectSameAnswer('visitor', { query, variables: Object.fromEntries(conditions) });
  };
  for (const way of [0, 0]) await ask(way);
  const before = await shortcutAnswers(on);
  for (let way = 0; way < 40; way++) await ask(way);
  expect(await shortcutAnswers(on)).toBe(before + 40);
});

test.each([
  { variables: [] },
  { variables: '{}' },
  { operationName: 7 },
  { extensions: 'x' },
  { extensions: { persistedQuery: { version: 1, sha256Hash: 'x' } } },
  { variables: { deep: JSON.parse('['.repeat(3000) + ']'.repeat(3000)) } },
])('the odd request %# is treated alike', async (oddity) => {
  const query = '{ species(number: 1) { name } }';
  for (let times = 0; times < 3; times++) await expectSameAnswer('ash', { query });
  await expectSameAnswer('ash', { query, ...oddity });
  await expectSameAnswer('ash', { query }, 'text/plain');
});
