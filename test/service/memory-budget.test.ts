import { expect, test } from 'vitest';
import { REQUEST_LIMITS } from '../../src/api/limits/request-limits.js';
import { MemoryBudget } from '../../src/service/memory-budget.js';

const MB = 2 ** 20;
const BUSY = { code: 'UNAVAILABLE', details: { retryAfter: 5 } };
/** As under --max-old-space-size. 512 gives work 309 MB. */
const budgetOf = (megabytes, waitMs = 60_000) => new MemoryBudget((megabytes + 48) * MB, waitMs);

async function reserve(pool, megabytes) {
  const memory = pool.open();
  await memory.add(megabytes * MB, 'This');
  return memory;
}

test('large work waits in order, and small work does not wait', async () => {
  const { work } = budgetOf(512);
  const first = await reserve(work, 250);
  const granted: number[] = [];
  const waiting = [200, 10, 1].map((size) => reserve(work, size).then(() => granted.push(size)));
  await waiting[2];
  expect(granted).toEqual([1]);
  first.release();
  await Promise.all(waiting);
  expect(granted).toEqual([1, 200, 10]);
  expect(work.reservedBytes).toBe(211 * MB);
});

test('work that waits too long is told when to retry, and lets the next one in', async () => {
  const { work } = budgetOf(512, 5);
  await reserve(work, 250);
  const [large, smaller] = [reserve(work, 200), reserve(work, 10)];
  await expect(large).rejects.toMatchObject(BUSY);
  await smaller;
  expect(work.reservedBytes).toBe(260 * MB);
});

test.each(['work', 'transfers'])('what never fits in %s names a heap that does', async (pool) => {
  const { code, message, details } = await reserve(budgetOf(512)[pool], 700).catch((it) => it);
  expect(code).toBe('LIMIT_EXCEEDED');
  expect(message).toContain(`--max-old-space-size=${details.heapMegabytes}`);
  await reserve(budgetOf(details.heapMegabytes)[pool], 700);
  await expect(reserve(budgetOf(details.heapMegabytes - 64)[pool], 700)).rejects.toThrow();
});

test('bodies that fill their pool hold up no work', async () => {
  const { work, transfers } = budgetOf(512);
  await reserve(transfers, 82);
  expect(work.open().tryAdd(309 * MB, 'This')).toBe(true);
});

test('of two that each wait for what the other holds, the later gives way at once', async () => {
  const { work } = budgetOf(512);
  const grow = () =>
    work.run(async (memory) => {
      memory.hold({}, 150 * MB);
      await Promise.resolve();
      await memory.add(100 * MB, 'This');
    });
  expect(await Promise.allSettled([grow(), grow()])).toMatchObject([
    { status: 'fulfilled' },
    { reason: BUSY },
  ]);
  expect(work.reservedBytes).toBe(0);
});

test('what two tasks hold is counted once, until both are done', () => {
  const { work } = budgetOf(512);
  const [one, other, value] = [work.open(), work.open(), {}];
  for (const memory of [one, other]) memory.hold(value, 100);
  one.release();
  expect([work.reservedBytes, work.isHeld(value)]).toEqual([100, true]);
  other.release();
  expect([work.reservedBytes, work.isHeld(value)]).toEqual([0, false]);
});

test("Node's largest default heap takes the largest body, even as wide text", () => {
  const { transfers } = budgetOf(4096);
  expect(transfers.open().tryAdd(4 * REQUEST_LIMITS.bodyBytes, 'This')).toBe(true);
});
