import { describe, expect, test } from 'vitest';
import { TEST_DATABASE_URL } from '../support/database.js';
import type { FaultyProxy } from './faulty-proxy.js';
import { as, bearer, eventually, REVISION, SIGHT, twoInstances } from './two-instances.js';

const CREATE_ASH = 'mutation { createTrainer(handle: "ash") { token } }';
const PIKACHU = '{ species(number: 25) { name } }';

function sightWithKey(key: string, species = 25) {
  return `mutation { sight(input: { species: { number: ${species} }, idempotencyKey: "${key}" }) { revision pokemon { id } } }`;
}

describe.runIf(TEST_DATABASE_URL)('two instances on one PostgreSQL', () => {
  test('one catches up with the other', async () => {
    const { one, other } = await twoInstances();
    expect(await other.ask(REVISION)).toEqual({ revision: 0 });
    for (const revision of [1, 2, 3]) {
      expect(await one.ask(SIGHT)).toEqual({ revision });
      await eventually(() => other.ask(REVISION)).toEqual({ revision });
    }
    expect(await other.ask('{ exportFile }')).toBe(await one.ask('{ exportFile }'));
  });

  test('X-Min-Revision shows a change at once', async () => {
    const { one, other } = await twoInstances();
    for (let revision = 1; revision <= 20; revision++) {
      await one.ask(SIGHT);
      const headers = { ...as('ash'), 'x-min-revision': String(revision) };
      expect(await other.ask(REVISION, headers)).toEqual({ revision });
    }
  });

  test('a key sent to both at once makes one change and gets one answer', async () => {
    const { one, other, faults } = await twoInstances();
    for (let revision = 1; revision <= 20; revision++) {
      const sight = sightWithKey(`key-${revision}`);
      const answers = await Promise.all([one, other, one, other].map(({ ask }) => ask(sight)));
      expect(answers[0]).toMatchObject({ revision });
      expect(answers).toEqual(answers.map(() => answers[0]));
    }
    expect(await other.ask(sightWithKey('key-1', 1))).toBe('BAD_USER_INPUT');
    expect(faults).toEqual([]);
  });

  test('a revoked token and a deleted trainer stop working on the other', async () => {
    const { one, other } = await twoInstances();
    const first = bearer((await one.ask(CREATE_ASH)).token);
    expect(await other.ask(SIGHT, first)).toEqual({ revision: 1 });

    const second = bearer((await one.ask('mutation { rotateToken { token } }', first)).token);
    await eventually(() => other.ask(REVISION, first)).toBe('UNAUTHENTICATED');
    expect(await other.ask(REVISION, second)).toEqual({ revision: 1 });

    await one.ask('mutation { deleteTrainer(handle: "ash") { handle } }');
    expect(await other.ask(SIGHT, second)).toBe('UNAUTHENTICATED');
    await eventually(() => other.ask(REVISION, second)).toBe('UNAUTHENTICATED');

    const namesake = bearer((await one.ask(CREATE_ASH)).token);
    expect(await other.ask(REVISION, namesake)).toEqual({ revision: 0 });
  });

  test('a share key that is ended stops working on the other', async () => {
    const { one, other } = await twoInstances();
    const ash = bearer((await one.ask(CREATE_ASH)).token);
    const reader = {
      'x-share-key': (await one.ask('mutation { share { shareKey } }', ash)).shareKey,
    };
    expect(await other.ask(REVISION, reader)).toEqual({ revision: 0 });
    await one.ask('mutation { share(enabled: false) { shareKey } }', ash);
    await eventually(() => other.ask(REVISION, reader)).toBe('UNAUTHENTICATED');
  });

  test('a token that is revoked with SQL stops working, even if that commits late', async () => {
    const { one, other, sql } = await twoInstances();
    const ash = bearer((await one.ask(CREATE_ASH)).token);
    await other.ask(REVISION, ash);
    await other.ask(REVISION, as('misty'));

    await sql.query('BEGIN; UPDATE trainer SET token_hash = NULL');
    await one.ask(SIGHT, as('misty'));
    await eventually(() => other.ask(REVISION, as('misty'))).toEqual({ revision: 1 });
    await sql.query('COMMIT');
    await eventually(() => other.ask(REVISION, ash)).toBe('UNAUTHENTICATED');
  });

  test.each([1, 2, 3])('each works within connection_limit=%i', async (limit) => {
    const { one, other, proxy } = await twoInstances(`&connection_limit=${limit}`);
    const trainers = Array.from({ length: 8 }, (_, index) => as(`trainer-${index}`));
    await Promise.all(trainers.flatMap((it) => [one, other].map(({ ask }) => ask(SIGHT, it))));
    for (const { ask } of [one, other]) {
      for (const it of trainers) await eventually(() => ask(REVISION, it)).toEqual({ revision: 2 });
    }
    expect(proxy.traffic.mostOpen).toBe(2 * limit);
  });

  test('a large import gets its turn amid a stream of sights on the other', async () => {
    const { one, other } = await twoInstances();
    const content = JSON.stringify(`Ash\nE;Eevee;133;-\n${'P;Eevee;5;S\n'.repeat(10_000)}`);
    let [sights, isImporting] = [0, true];
    const streams = Array.from({ length: 4 }, async () => {
      for (; isImporting; sights++) expect(await other.ask(SIGHT)).toHaveProperty('revision');
    });
    await eventually(() => Promise.resolve(sights)).toBeGreaterThan(10);
    const report = await one.ask(
      `mutation { importFile(input: { content: ${content} }) { added } }`,
    );
    isImporting = false;
    await Promise.all(streams);

    expect(report).toEqual({ added: 10_000 });
    for (const { ask } of [one, other]) {
      await eventually(() => ask('{ allPokemon { totalCount } }')).toEqual({
        totalCount: 10_000 + sights,
      });
    }
  });

  test("one trainer's long transaction holds up no other trainer, and no read", async () => {
    const { one, other, sql } = await twoInstances();
    await one.ask(SIGHT);
    await sql.query("BEGIN; SELECT FROM trainer WHERE handle = 'ash' FOR NO KEY UPDATE");
    // More of them than the pool has connections.
    const waiting = Array.from({ length: 30 }, () => one.ask(SIGHT));
    const waiters = () =>
      sql.query('SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))');
    await eventually(async () => (await waiters()).rowCount).toBeGreaterThan(0);

    expect(await one.ask(SIGHT, as('misty'))).toEqual({ revision: 1 });
    expect(await other.ask(SIGHT, as('misty'))).toEqual({ revision: 2 });
    expect(await one.ask(REVISION)).toEqual({ revision: 1 });
    await sql.query('COMMIT');
    await Promise.all(waiting);
    expect(await one.ask(REVISION)).toEqual({ revision: 31 });
  });

  test('more locked trainers than connections hold up neither a change nor catching up', async () => {
    const { one, other, sql } = await twoInstances();
    const locked = Array.from({ length: 12 }, (_, index) => as(`locked-${index}`));
    for (const headers of [...locked, as('ash')]) await one.ask(SIGHT, headers);
    await sql.query("BEGIN; SELECT FROM trainer WHERE handle <> 'ash' FOR NO KEY UPDATE");
    const waiting = locked.map((headers) => one.ask(SIGHT, headers));
    const waiters = () =>
      sql.query('SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))');
    await eventually(async () => (await waiters()).rowCount).toBeGreaterThan(7);

    expect(await one.ask(SIGHT)).toEqual({ revision: 2 });
    expect(await other.ask(SIGHT)).toEqual({ revision: 3 });
    await eventually(() => one.ask(REVISION)).toEqual({ revision: 3 });
    await sql.query('COMMIT');
    expect(await Promise.all(waiting)).toEqual(locked.map(() => ({ revision: 2 })));
  });

  test.each([
    ['refuses connections', (proxy: FaultyProxy, isOut: boolean) => proxy.setReachable(!isOut)],
    ['is frozen', (proxy: FaultyProxy, isOut: boolean) => proxy.setFrozen(isOut)],
  ])('while the database %s, reads go on, and changes resume after', async (_, setOut) => {
    const { one, other, proxy } = await twoInstances();
    const ash = bearer((await one.ask(CREATE_ASH)).token);
    await one.ask(SIGHT, ash);

    setOut(proxy, true);
    const changes = Array.from({ length: 20 }, (_, index) => [
      one.ask(SIGHT, ash),
      one.ask('mutation { undo { revision } }', ash),
      other.ask(SIGHT, as(`trainer-${index}`)),
    ]).flat();
    expect(await one.ask(REVISION, ash)).toEqual({ revision: 1 });
    expect(await Promise.all(changes)).toEqual(changes.map(() => 'UNAVAILABLE'));
    expect(await one.ask('mutation { rotateToken { token } }', ash)).toBe('UNAVAILABLE');
    expect(await one.ask(REVISION, ash)).toEqual({ revision: 1 });
    expect(await one.ask(PIKACHU, {})).toEqual({ name: 'Pikachu' });
    expect(await one.ask(PIKACHU, as('not-loaded'))).toEqual({ name: 'Pikachu' });
    expect(await one.ask(REVISION, as('not-loaded'))).toBe('UNAVAILABLE');
    expect([await one.readiness(), await other.readiness()]).toEqual([503, 503]);

    setOut(proxy, false);
    for (const { readiness } of [one, other]) await eventually(readiness).toBe(200);
    expect(await other.ask(SIGHT, ash)).toEqual({ revision: 2 });
    await eventually(() => one.ask(REVISION, ash)).toEqual({ revision: 2 });
  });
});
