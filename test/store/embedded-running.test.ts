import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { connectEmbedded } from '../../src/store/database/embedded/connect-embedded.js';
import { maintainIfDue } from '../../src/store/database/embedded/maintenance.js';
import { forThisTest, open, trainerRow } from '../support/database-helpers.js';
import { freshEmbedded } from '../support/database.js';

afterEach(() => vi.unstubAllEnvs());

async function openOnWatchedDisk() {
  const place = await forThisTest(freshEmbedded());
  const preload = fileURLToPath(new URL('../support/database-disk.cjs', import.meta.url));
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(preload)}`);
  vi.stubEnv('WATCHED_DISK', place.dataDir);
  return { ...(await open(place)), inDataDir: (...path: string[]) => join(place.dataDir, ...path) };
}

async function connect() {
  const place = await forThisTest(freshEmbedded());
  const connection = await connectEmbedded(place.dataDir, console.error);
  onTestFinished(() => connection.close());
  return connection.pool;
}

test('a commit flushes the write-ahead log before it is answered', async () => {
  const { prisma, inDataDir } = await openOnWatchedDisk();
  await prisma.$transaction(async (transaction) => {
    await transaction.trainer.create({ data: trainerRow('red') });
    writeFileSync(inDataDir('flushed-inodes'), '');
  });
  const flushed = readFileSync(inDataDir('flushed-inodes'), 'utf8').split('\n');
  const flushedLogs = readdirSync(inDataDir('database/pg_wal')).filter((name) =>
    flushed.includes(String(statSync(inDataDir('database/pg_wal', name)).ino)),
  );
  expect(flushedLogs).toEqual([expect.stringMatching(/^[0-9A-F]{24}$/)]);
});

test(
  'a crash fails its queries, and the database recovers when the disk does',
  { tags: 'slow' },
  async () => {
    const { prisma, inDataDir, faults } = await openOnWatchedDisk();
    await prisma.trainer.create({ data: trainerRow('red') });

    writeFileSync(inDataDir('broken'), '');
    await expect(prisma.trainer.create({ data: trainerRow('blue') })).rejects.toThrow('stopped');
    await expect(prisma.trainer.count()).rejects.toThrow('stopped');
    expect(faults[0]?.message).toMatch(/^The embedded database stopped: could not fsync/);

    rmSync(inDataDir('broken'));
    await prisma.trainer.create({ data: trainerRow('green') });
    expect(await prisma.trainer.count({ where: { handle: { in: ['red', 'green'] } } })).toBe(2);
  },
);

test.each(['SELECT 1', 'SELECT 1 / 0'])(
  'a transaction abandoned after %s does not reach the next connection',
  async (statement) => {
    const pool = await connect();
    const client = await pool.connect();
    await client.query('BEGIN; CREATE TABLE abandoned ()');
    await client.query(statement).catch(() => undefined);
    client.release(true);
    expect((await pool.query("SELECT to_regclass('abandoned') AS found")).rows).toEqual([
      { found: null },
    ]);
  },
);

test('thousands of failed queries do not wear the session out', { tags: 'slow' }, async () => {
  const pool = await connect();
  for (let count = 0; count < 2_000; count++) {
    await expect(pool.query('SELECT 1 / $1::int', [0])).rejects.toMatchObject({ code: '22012' });
  }
  expect((await pool.query('SELECT $1::int AS one', [1])).rows).toEqual([{ one: 1 }]);
});

test('settings meant for a PostgreSQL server do not affect it', async () => {
  vi.stubEnv('PGSSLMODE', 'require');
  vi.stubEnv('PGUSER', 'someone');
  vi.stubEnv('PGOPTIONS', '-c search_path=elsewhere');
  const pool = await connect();
  expect((await pool.query('SELECT * FROM trainer')).rows).toEqual([]);
});

test('maintenance reclaims dead rows once enough was written', async () => {
  const pool = await connect();
  const size = async () =>
    (await pool.query("SELECT pg_relation_size('filler')::int AS n")).rows[0].n;
  expect(await maintainIfDue(pool)).toBe(false);
  await pool.query(
    "CREATE TABLE filler AS SELECT repeat('x', 1000) FROM generate_series(1, 10000)",
  );
  await pool.query('DELETE FROM filler');
  expect(await size()).toBeGreaterThan(10_000_000);

  expect(await maintainIfDue(pool)).toBe(true);
  expect(await size()).toBe(0);
  expect(await maintainIfDue(pool)).toBe(false);
});
