import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../src/api/server.js';
import { Store } from '../../src/store/store.js';
import { forThisTest, open } from '../support/database-helpers.js';
import { freshDatabase, type TestDatabase } from '../support/database.js';

afterEach(() => vi.unstubAllEnvs());

/** Before the embedded database starts. Its writes then fail as the system's would. */
function embeddedDisk({ dataDir }: TestDatabase) {
  const preload = fileURLToPath(new URL('../support/database-disk.cjs', import.meta.url));
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(preload)}`);
  vi.stubEnv('WATCHED_DISK', dataDir);
  const marker = join(dataDir, 'full');
  return async (isFull: boolean) => (isFull ? writeFileSync(marker, '') : rmSync(marker));
}

/** Only root can give PostgreSQL a small disk, so triggers raise the error that it would. */
function postgresqlDisk({ databaseUrl }: TestDatabase) {
  const fail = "LANGUAGE plpgsql AS $$ BEGIN RAISE SQLSTATE '53100'; END $$";
  const fill = `
    CREATE SCHEMA disk;
    CREATE FUNCTION disk.fail_row() RETURNS trigger ${fail};
    CREATE FUNCTION disk.fail_table() RETURNS event_trigger ${fail};
    CREATE TRIGGER no_room BEFORE INSERT ON pokemon EXECUTE FUNCTION disk.fail_row();
    CREATE EVENT TRIGGER no_room ON ddl_command_start WHEN TAG IN ('CREATE TABLE AS')
    EXECUTE FUNCTION disk.fail_table()`;
  return async (isFull: boolean) => {
    const client = new pg.Client(databaseUrl);
    await client.connect();
    await client.query(isFull ? fill : 'DROP SCHEMA disk CASCADE').finally(() => client.end());
  };
}

test(
  'a full disk is named in the error, the log and readiness, until there is room',
  { tags: 'slow' },
  async () => {
    const place = await forThisTest(freshDatabase());
    const setFull = place.databaseUrl ? postgresqlDisk(place) : embeddedDisk(place);
    const logged: string[] = [];
    const onError = (error: unknown) => logged.push(String(error));
    const server = await startServer({ ...place, port: 0, host: '127.0.0.1', onError });
    onTestFinished(() => server.close());
    const readiness = async () => (await fetch(`${server.url}/readyz`)).json();
    async function ask(query: string) {
      const request = { method: 'POST', headers: { 'content-type': 'application/json' } };
      const body = JSON.stringify({ query });
      return (await fetch(`${server.url}/graphql`, { ...request, body })).json();
    }
    const sight = (key: string) =>
      ask(
        `mutation { sight(input: { species: { number: 25 }, idempotencyKey: "${key}" }) { revision } }`,
      );
    const message = expect.stringContaining('disk is full');
    const refusal = { errors: [{ message, extensions: { code: 'UNAVAILABLE', diskFull: true } }] };
    await sight('first');

    await setFull(true);
    expect(await sight('second')).toMatchObject(refusal);
    expect(await readiness()).toMatchObject(refusal);
    expect(logged.filter((line) => line.includes('disk is full'))).toHaveLength(1);
    expect(await ask('{ trainer { revision } }')).toEqual({ data: { trainer: { revision: 1 } } });

    await setFull(false);
    await expect.poll(readiness, { timeout: 30_000 }).toEqual({ status: 'ready' });
    expect(await sight('second')).toEqual({ data: { sight: { revision: 2 } } });
  },
);

test('readiness does not wait for a connection, even to check after a failure', async () => {
  const database = await open(await forThisTest(freshDatabase()));
  const { health } = new Store(database);
  const hold = async (more: number): Promise<void> => {
    if (more > 0) return database.prisma.$transaction(() => hold(more - 1));
    await expect(health.requireReady()).resolves.toBeUndefined();
    health.noteFailure(new Error('Connection terminated unexpectedly'));
    await expect(health.requireReady()).resolves.toBeUndefined();
  };
  await hold(database.connections);
});
