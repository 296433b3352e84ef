import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture, useServer } from '../support/pokedex.js';
import { generateQuery } from './generate-query.js';

const on = useServer();
const off = useServer({ shortcut: false });

async function shortcutAnswers({ server }) {
  const metrics = await (await fetch(`${server().url}/metrics`)).text();
  return Number(/^pokedex_shortcut_answers_total (\d+)/m.exec(metrics)![1]);
}

async function post({ server }, trainer: string, body: object, accept = '*/*') {
  const headers = { 'content-type': 'application/json', 'x-trainer': trainer, accept };
  const response = await fetch(`${server().url}/graphql`, {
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

async function expectSameAnswer(trainer: string, body: object, accept?: string) {
  const [quick, plain] = await Promise.all(
    [on, off].map((side) => post(side, trainer, body, accept)),
  );
  expect(quick, JSON.stringify(body)).toEqual(plain);
}

test('generated queries get the same bytes with the shortcut on and off', async () => {
  const change = (trainer, level) =>
    Promise.all(
      [on, off].map((side) =>
        side.newTrainer(trainer).sight('Alolan Vulpix', { level, sightedAt: '2024-03-02' }),
      ),
    );
  for (const side of [on, off]) {
    await side.newTrainer('ash').import(fixture('pokedex.txt'));
    await side
      .newTrainer('ash')
      .sight({ number: 90, name: 'Gatobús', madeUp: true }, { sightedAt: '2024-03-01' });
  }
  let level = 0;

  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.gen()), async (draw) => {
      const { query, variables } = generateQuery(draw);
      for (const each of variables) await expectSameAnswer('ash', { query, variables: each });
      // What is now cached must reach neither another trainer nor a later revision.
      const last = { query, variables: variables.at(-1) };
      await expectSameAnswer('ash', last);
      await expectSameAnswer('misty', last);
      if (++level % 5 === 0) await change('ash', level);
      await expectSameAnswer('ash', last, 'application/graphql-response+json');
    }),
    { seed: 6, numRuns: 120 },
  );

  expect(await shortcutAnswers(on)).toBeGreaterThan(300);
  expect(await shortcutAnswers(off)).toBe(0);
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
