import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { forThisTest, open, refusal, trainerRow } from '../support/database-helpers.js';
import { emptyDataDir, freshEmbedded } from '../support/database.js';

/** Another process that opens the database, commits a trainer, says so and stays. */
function startWriter(dataDir: string) {
  const module = new URL('../../dist/store/database/open-database.js', import.meta.url);
  const code = `
    const { openDatabase } = await import(${JSON.stringify(module)});
    const { prisma } = await openDatabase({ dataDir: ${JSON.stringify(dataDir)}, onError: console.error });
    await prisma.trainer.create({ data: ${JSON.stringify(trainerRow('red'))} });
    console.log('committed');`;
  const child = spawn(process.execPath, ['--input-type=module', '--eval', code], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }
  onTestFinished(kill);
  return { committed: once(child.stdout, 'data'), kill };
}

test(
  'a second process is refused, then admitted once the first is killed',
  { tags: 'slow' },
  async () => {
    const place = await forThisTest(freshEmbedded());
    const writer = startWriter(place.dataDir);
    await writer.committed;
    expect(await refusal(place)).toMatch(/^LOCKED: .* in use by another Pokédex process/);

    await writer.kill();
    const { prisma } = await open(place);
    expect(await prisma.trainer.findMany()).toMatchObject([{ handle: 'red' }]);
    expect(await refusal(place)).toMatch(/^LOCKED/);
  },
);

test('a kill during the first start does not spoil the second', { tags: 'slow' }, async () => {
  const place = await forThisTest(emptyDataDir());
  const writer = startWriter(place.dataDir);
  const firstFiles = join(place.dataDir, 'database.initialising', 'base');
  await vi.waitUntil(() => existsSync(firstFiles), { timeout: 90_000, interval: 2 });
  await writer.kill();
  expect(existsSync(join(place.dataDir, 'database'))).toBe(false);

  expect(await (await open(place)).prisma.trainer.count()).toBe(0);
  expect((await readdir(place.dataDir)).sort()).toEqual(['database', 'database.lock']);
});

test("another PostgreSQL version's files are refused", async () => {
  const place = await forThisTest(freshEmbedded());
  await writeFile(join(place.dataDir, 'database/PG_VERSION'), '99\n');
  expect(await refusal(place)).toMatch(/^INCOMPATIBLE: .* PostgreSQL 99, but .* a newer release/);
});

test('a folder that is not a database is left as it is', async () => {
  const place = await forThisTest(emptyDataDir());
  const directory = join(place.dataDir, 'database');
  await mkdir(directory);
  await writeFile(join(directory, 'notes.txt'), 'mine');
  expect(await refusal(place)).toMatch(/^UNUSABLE: .* has no PG_VERSION file/);
  expect(await readdir(directory)).toEqual(['notes.txt']);
});

test('a damaged database is refused with the cause, and left unlocked', async () => {
  const place = await forThisTest(freshEmbedded());
  await writeFile(join(place.dataDir, 'database/global/pg_control'), Buffer.alloc(8192));
  expect(await refusal(place)).toMatch(/^UNUSABLE: .*database files are incompatible.*backup/);
  expect(await refusal(place)).toMatch(/^UNUSABLE/);
});

test('a data directory that cannot be written is refused', async () => {
  const place = await forThisTest(emptyDataDir());
  await writeFile(join(place.dataDir, 'file'), '');
  expect(await refusal({ ...place, dataDir: join(place.dataDir, 'file', 'data') })).toMatch(
    /^UNUSABLE: Cannot write to the data directory .*POKEDEX_DATA_DIR/,
  );
});
