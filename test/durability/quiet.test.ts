import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TEST_DATABASE_URL } from '../support/database.js';
import { sharedDatabase } from '../support/service.js';
import { as, bearer, eventually, REVISION, SIGHT, twoInstances } from './two-instances.js';

/** Longer than an instance waits for a database that was answering. */
const WAKING_MS = 4_000;

/** Moves the clock on as fast as a server would not take for a suspension. */
function speedUpClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  const timer = setInterval(() => vi.setSystemTime(Date.now() + 100), 25);
  const stop = () => {
    clearInterval(timer);
    vi.useRealTimers();
  };
  onTestFinished(stop);
}

describe.runIf(TEST_DATABASE_URL)('an instance without callers', () => {
  test('goes quiet under health probes, and the next caller waits for the truth', async () => {
    speedUpClock();
    const { one, other, proxy, faults } = await twoInstances();
    const { token } = await one.ask('mutation { createTrainer(handle: "ash") { token } }');
    expect(await other.ask(REVISION, bearer(token))).toEqual({ revision: 0 });
    const goQuiet = () =>
      eventually(async () => [await other.readiness(), proxy.traffic.open]).toEqual([200, 0]);

    await goQuiet();
    const { packets } = proxy.traffic;
    await sleep(1_000);
    expect([await other.readiness(), proxy.traffic.packets]).toEqual([200, packets]);

    await one.ask(SIGHT);
    await one.ask('mutation { rotateToken { token } }');
    await goQuiet();
    proxy.setFrozen(true);
    const answers = [
      other.ask(REVISION, bearer(token)),
      other.ask(REVISION),
      other.ask(SIGHT, as('misty')),
    ];
    await sleep(WAKING_MS);
    expect(await other.readiness()).toBe(200);
    proxy.setFrozen(false);
    expect(await Promise.all(answers)).toEqual([
      'UNAUTHENTICATED',
      { revision: 1 },
      { revision: 1 },
    ]);
    expect(faults).toEqual([]);
  });

  test('vouches for nothing that it remembers if the database is gone when it wakes', async () => {
    speedUpClock();
    const { one, proxy } = await twoInstances();
    const { token } = await one.ask('mutation { createTrainer(handle: "ash") { token } }');
    await one.ask(REVISION, bearer(token));
    await eventually(async () => proxy.traffic.open).toBe(0);

    proxy.setReachable(false);
    expect(await one.ask(REVISION, bearer(token))).toBe('UNAVAILABLE');
    expect(await one.ask(REVISION)).toBe('UNAVAILABLE');
    expect(await one.readiness()).toBe(503);
    proxy.setReachable(true);
    expect(await one.ask(REVISION, bearer(token))).toEqual({ revision: 0 });
    expect(await one.readiness()).toBe(200);
  });

  test('stays awake for a subscription', async () => {
    speedUpClock();
    const { newInstance } = await sharedDatabase();
    const [one, other] = [newInstance(), newInstance()];
    const feed = other.subscribe(await other.read('ash'));
    const event = feed.next();
    const start = Date.now();
    await vi.waitUntil(() => Date.now() - start > 12_000, 20_000);

    await one.change('ash', 'SIGHT', { species: { number: 25 }, captured: true });
    expect((await event).value.activity.revision).toBe(1);
    await feed.return();
  });
});
