import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { openService } from '../../src/service/open-service.js';
import { forThisTest } from '../support/database-helpers.js';
import { freshPostgresql, IS_POOLED } from '../support/database.js';

const PIKACHU = { species: { number: 25 }, captured: true };

const SESSION_STATE = `
  SELECT name FROM pg_settings WHERE source = 'session' AND setting <> reset_val AND name <> ALL ($1)
  UNION ALL SELECT pg_listening_channels()
  UNION ALL SELECT name FROM pg_prepared_statements
  UNION ALL SELECT locktype FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()`;
/** PgBouncer sets these for each client. */
const OF_THE_POOLER = ['application_name', 'client_encoding', 'DateStyle', 'TimeZone'];

/** Holds each of the pool's backends in a transaction of another client, and looks around. */
async function sessionStateIn(databaseUrl: string) {
  const found: string[] = [];
  for (let [held, backends] = [0, 1]; held < backends; held++) {
    const client = new pg.Client(databaseUrl);
    await client.connect();
    onTestFinished(() => client.end());
    await client.query('BEGIN');
    const { rows } = await client.query(SESSION_STATE, [OF_THE_POOLER]);
    found.push(...rows.map(({ name }) => name));
    const all = await client.query(
      "SELECT FROM pg_stat_activity WHERE datname = current_database() AND backend_type = 'client backend'",
    );
    backends = all.rowCount!;
  }
  return found;
}

test.runIf(IS_POOLED)(
  'two instances with a schema agree, and leave nothing in the pool',
  async () => {
    const place = await forThisTest(freshPostgresql());
    const faults: Error[] = [];
    async function start() {
      const databaseUrl = `${place.databaseUrl}?schema=Kanto's Dex`;
      const service = await openService({
        ...place,
        databaseUrl,
        onError: (it) => faults.push(it),
      });
      onTestFinished(() => service.close());
      return service;
    }
    const [one, other] = await Promise.all([start(), start()]);
    const handles = Array.from({ length: 12 }, (_, index) => `trainer-${index}`);
    const { token } = await one.trainers.create('ash', 'Ash');
    expect(await other.tokens.holderOf(token)).toMatchObject({ handle: 'ash' });
    for (const handle of handles) await other.read(handle);

    await Promise.all(
      handles.flatMap((it) => [one, other].map((s) => s.change(it, 'SIGHT', PIKACHU))),
    );
    for (const handle of handles) await one.change(handle, 'RELEASE', { id: 1 });
    await one.devices.rotateToken({ handle: 'ash' });

    const eventually = { timeout: 10_000 };
    for (const handle of handles) {
      await expect.poll(async () => (await other.read(handle)).revision, eventually).toBe(3);
    }
    await expect.poll(() => other.tokens.holderOf(token), eventually).toBeUndefined();
    expect(await sessionStateIn(place.databaseUrl!)).toEqual([]);
    expect(faults).toEqual([]);
  },
);
