import fc from 'fast-check';
import { execute, parse } from 'graphql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Answer } from '../../src/api/answer/answer.js';
import { jsonPieces } from '../../src/api/answer/json-pieces.js';
import { Context } from '../../src/api/context.js';
import { ANSWER_LIMITS } from '../../src/api/limits/request-limits.js';
import { pageOf } from '../../src/api/paging.js';
import { schema } from '../../src/api/schema.js';
import { sortedPage } from '../../src/api/sorted-page.js';
import { withoutPausing } from '../../src/domain/pausable.js';
import { memoryBudget } from '../../src/service/memory-budget.js';
import { generateQuery } from '../shortcut/generate-query.js';
import { sharedDatabase } from '../support/service.js';

function valuesIn(value) {
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce((sum, inner) => sum + 1 + valuesIn(inner), 0);
}

test('a generated query is answered as without a budget and within it, or stopped at it', async () => {
  const service = (await sharedDatabase()).newInstance();
  const inputs = [25, 25, 37, 6].map((number) => ({ species: { number }, captured: true }));
  await service.change('ash', 'SIGHT_MANY', inputs, {});
  const seen = { answered: 0, stopped: 0 };

  await fc.assert(
    fc.asyncProperty(
      fc.noShrink(fc.gen()),
      fc.constantFrom(20, 200, 20_000),
      fc.constantFrom(200, 2_000, 200_000),
      async (draw, cost, bytes) => {
        const { query, variables } = generateQuery(draw);
        const contextValue = await new Context(service, { role: 'OWNER', handle: 'ash' }).load();
        const args = { schema, document: parse(query), variableValues: variables[0], contextValue };
        const whole = await execute(args);
        if (whole.errors) return;
        const [values, length] = [valuesIn(whole.data), JSON.stringify(whole.data).length];

        contextValue.answer = new Answer({ name: 'It', cost, bytes, seconds: 60 }, 'ash');
        const { budget } = contextValue.answer;
        const outcome = await budget
          .guard(() => {
            contextValue.answer.countIntrospection(args);
            return execute(args);
          })
          .catch((refusal) => refusal);
        budget.close();
        if (outcome.code === 'LIMIT_EXCEEDED') {
          seen.stopped++;
          // It is stopped within one list or field of the limit, and never far below it.
          expect(budget.cost, query).toBeLessThan(cost + 3_100);
          const paysForWork =
            /activity|allTrainers|member|whoHas|trade|visible|exportFile|allForms|plan\(/.test(
              query,
            );
          expect(paysForWork || values + 10 > cost || 2 * length > bytes, query).toBe(true);
        } else {
          seen.answered++;
          expect(JSON.stringify(outcome), query).toBe(JSON.stringify(whole));
          expect(values, query).toBeLessThanOrEqual(Math.min(cost, budget.cost));
          // Numbers and escapes are measured only as the answer is written.
          expect(length, query).toBeLessThanOrEqual(1.5 * (budget.bytes + budget.fileBytes) + 2);
          expect(budget.bytes, query).toBeLessThanOrEqual(bytes);
        }
      },
    ),
    { seed: 13, numRuns: 250 },
  );
  expect(Math.min(seen.answered, seen.stopped)).toBeGreaterThan(20);
});

const FAMILY = `${'evolvesInto { evolvesFrom { '.repeat(6)} name ${'} } '.repeat(6)}`;
const aliases = (field) => Array.from({ length: 10 }, (_, n) => `a${n}: ${field}`).join(' ');

test.each([
  ['query', `{ activity { revision } ${aliases(`species(name: "Eevee") { ${FAMILY} }`)} }`],
  [
    'query of lists',
    `{ ${aliases(`allPokemon { nodes { species { evolvesInto { evolvesFrom { ${FAMILY} } } } } }`)} }`,
  ],
  [
    'mutation',
    `mutation { sight(input: { species: { name: "Eevee" } }) { pokemon { ${aliases(`species { ${FAMILY} }`)} } } }`,
  ],
])('a %s that is sure to be too large is refused with little of it made', async (_, query) => {
  const service = (await sharedDatabase()).newInstance();
  await service.change('ash', 'SIGHT', { species: { name: 'Eevee' }, captured: true });
  const contextValue = await new Context(service, { role: 'OWNER', handle: 'ash' }).load();
  const { budget } = contextValue.beginAnswer(ANSWER_LIMITS.trainer, 'ash');
  await expect(
    budget.guard(() => execute({ schema, document: parse(query), contextValue })),
  ).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED', details: { limit: 2_000_000 } });
  expect(budget.bytes).toBeLessThan(2_000_000);
});

test('looking ahead refuses no answer that is just within its limits', async () => {
  const service = (await sharedDatabase()).newInstance();
  const document = parse(`{ allSpecies(first: 2000) { nodes {
    name learnset(first: 20) { nodes { move { name type power } } } } } }`);
  async function answerWithin(limits) {
    const contextValue = await new Context(service, { role: 'OWNER', handle: 'ash' }).load();
    const { budget } = contextValue.beginAnswer({ ...ANSWER_LIMITS.trainer, ...limits }, 'ash');
    await budget.guard(() => execute({ schema, document, contextValue }));
    budget.close();
    return { cost: budget.cost, bytes: budget.bytes };
  }
  const size = await answerWithin({});
  expect(size.cost).toBeGreaterThan(100_000);
  expect(await answerWithin(size)).toEqual(size);
});

test('an answer is stopped for time that it worked, and not for time without a CPU', async () => {
  const runUntil = (isDone) => {
    const { budget } = new Answer({ name: 'It', cost: Infinity, bytes: 0, seconds: 0.1 }, 'ash');
    function* work() {
      while (!isDone(budget)) yield;
      return 'done';
    }
    return budget
      .guard(() => budget.task.run(budget.counted(work())))
      .finally(() => budget.close());
  };
  const cpuUsage = vi.spyOn(process, 'cpuUsage').mockReturnValue({ user: 0, system: 0 });
  onTestFinished(() => cpuUsage.mockRestore());
  expect(await runUntil((budget) => budget.task.milliseconds > 150)).toBe('done');

  cpuUsage.mockRestore();
  await expect(runUntil(() => false)).rejects.toThrow('take at most 0.1 s of work');
});

test('an answer in pieces has the bytes of one written at once, up to its limit', () => {
  const long = fc.nat(3).map((shift) => `${'"'.repeat(shift)}${'😀'.repeat(70_000)}`);
  const tooLarge = () => new Error('Too large.');
  fc.assert(
    fc.property(fc.jsonValue(), long, (data, file) => {
      const whole = { errors: undefined, data, files: [file], text: `${file}\n` };
      const expected = Buffer.from(`${JSON.stringify(whole)}\n`);
      const write = (most) => Buffer.concat(withoutPausing(jsonPieces(whole, most, tooLarge)));
      expect(write(expected.length).equals(expected)).toBe(true);
      expect(() => write(expected.length - 1)).toThrow('Too large.');
    }),
    { seed: 13, numRuns: 30 },
  );
});

test('pages that are selected are those of the whole list sorted', () => {
  const values = fc.array(fc.option(fc.nat(9)), { size: 'medium' });
  fc.assert(
    fc.property(values, fc.constantFrom('ASC', 'DESC'), fc.nat(5), (list, direction, first) => {
      const items = [...list.keys()];
      const order = { name: 'n', direction, valueOf: (n) => list[n], tieBreakOf: (n) => n };
      const sign = direction === 'ASC' ? 1 : -1;
      const rank = (n) => (list[n] === null ? 10 : sign * list[n]);
      const sorted = items.toSorted((a, b) => rank(a) - rank(b));
      const whole = {
        name: `n ${direction}`,
        totalCount: items.length,
        keyOf: (n) => [Number(list[n] === null), list[n] ?? 0, n],
        itemsAfter: (key) => sorted.slice(key ? sorted.indexOf(key[2]) + 1 : 0),
      };
      let after = null;
      do {
        const page = withoutPausing(sortedPage(items, order, { first, after }));
        const { nodes, totalCount, pageInfo } = pageOf(whole, { first, after });
        expect([page.nodes, page.totalCount, page.pageInfo]).toEqual([nodes, totalCount, pageInfo]);
        after = page.pageInfo.endCursor;
      } while (after);
    }),
    { seed: 13 },
  );
});

test('an answer that can never fit beside its own Pokédex is not told to retry', async () => {
  const { pokedex } = (await sharedDatabase()).newInstance().blank;
  const { budget } = new Answer({ ...ANSWER_LIMITS.trainer, bytes: Infinity }, 'ash');
  const share = 0.6 * memoryBudget.work.bytes;
  const refusal = budget.guard(() => new Promise(() => undefined));
  budget.holdOwnPokedex({ ...pokedex, textLength: share / 2 });
  budget.countValues(1, share);
  void budget.pause();
  await expect(refusal).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});
