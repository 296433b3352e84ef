import { expect, test } from 'vitest';
import { KeyedQueue } from '../../src/service/keyed-queue.js';

test.each([
  ['ash', 'may'],
  ['may', 'ash'],
])('a task of two keys does not hold one up for the long work of %s', async (busy, free) => {
  const queue = new KeyedQueue();
  const done = [];
  let finish;
  void queue.run(busy, () => new Promise((resolve) => (finish = resolve)));
  const both = queue.runForBoth(['ash', 'may'], async () => done.push('trade'));
  await queue.run(free, async () => done.push('sight'));
  finish();
  await both;
  expect(done).toEqual(['sight', 'trade']);
});

test('tasks of two keys in a ring all run, and no two of one key at once', async () => {
  const queue = new KeyedQueue();
  const running = new Set();
  const tasks = ['ab', 'bc', 'ca', 'ba', 'cb', 'ac', 'ab'].map(([one, other]) =>
    queue.runForBoth([one, other], async () => {
      const isAlone = !running.has(one) && !running.has(other);
      running.add(one).add(other);
      await new Promise(setImmediate);
      for (const key of [one, other]) running.delete(key);
      return isAlone;
    }),
  );
  expect(await Promise.all(tasks)).toEqual(Array(7).fill(true));
});
