import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { freshPostgresql, TEST_DATABASE_URL } from '../support/database.js';
import { spawnServer } from '../support/process.js';
import { startFaultyProxy } from './faulty-proxy.js';
import { EMPTY, evolve, importMany, inspect, sight, take } from './model.js';
import { CONTENTS, SIGHT } from './operations.js';

const NOT_SAVED = {
  code: 'UNAVAILABLE',
  message: 'The database is not answering. Try again shortly.',
};

async function serverBehindProxy() {
  const database = await freshPostgresql();
  const proxy = await startFaultyProxy(database.databaseUrl!);
  onTestFinished(() => proxy.close().then(database.remove));
  const place = { ...database, databaseUrl: proxy.url };
  const server = await spawnServer(place);
  return { proxy, server, place, ash: server.as('ash') };
}

describe.runIf(TEST_DATABASE_URL)('a connection to PostgreSQL that breaks', () => {
  test.each(['REPLY_LOST', 'COMMIT_LOST', 'COMMIT_LATE'] as const)(
    '%s: the change is answered, and happens once',
    async (fault) => {
      const { proxy, server, place, ash } = await serverBehindProxy();
      // Loading ends in a COMMIT too, and the fault is meant for the change.
      await ash.run(CONTENTS);
      let state = EMPTY;
      for (const next of [sight, sight, evolve, take, importMany]) {
        const step = next(state);
        const onCut = vi.fn();
        proxy.failNextCommit(fault, onCut);
        expect(await step.send(ash)).toBe(step.after.revision);
        expect(onCut).toHaveBeenCalledOnce();
        state = step.after;
      }

      const inMemory = await ash.run(CONTENTS);
      await server.stop();
      const restarted = (await spawnServer(place)).as('ash');
      expect(await restarted.run(CONTENTS)).toEqual(inMemory);
      expect((await inspect(restarted)).found).toEqual(state);
    },
  );

  test('while it is unreachable, reads go on and changes are UNAVAILABLE', async () => {
    const { proxy, server, ash } = await serverBehindProxy();
    const first = sight(EMPTY);
    await first.send(ash);
    const before = await ash.run(CONTENTS);

    proxy.setReachable(false);
    expect(await ash.run(CONTENTS)).toEqual(before);
    expect(await ash.refuse(SIGHT, { nickname: 'Refused' })).toEqual(NOT_SAVED);
    expect(await server.as('misty').refuse(SIGHT, { nickname: 'Refused' })).toEqual(NOT_SAVED);
    expect(await ash.run(CONTENTS)).toEqual(before);
    expect((await fetch(`${server.url}/readyz`)).status).toBe(503);

    proxy.setReachable(true);
    expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
    const second = sight(first.after);
    await second.send(ash);
    expect((await inspect(ash)).found).toEqual(second.after);
  });

  test('a change that landed just before an outage shows once it is over', async () => {
    const { proxy, ash } = await serverBehindProxy();
    await ash.run(CONTENTS);
    const step = sight(EMPTY);

    proxy.failNextCommit('REPLY_LOST', () => proxy.setReachable(false));
    await expect(step.send(ash)).rejects.toThrow('may or may not have been saved');

    proxy.setReachable(true);
    expect((await inspect(ash)).found).toEqual(step.after);
  });
});
