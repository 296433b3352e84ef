// @module-tag slow
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freshDatabase } from '../support/database.js';
import { forThisTest, open, trainerRow } from '../support/database-helpers.js';
import { environmentFor, POKEDEX, runPokedex } from '../support/process.js';
import { newFile, type Place } from '../support/server-backup.js';

const POKEMON = 30_000;
const LONG_ROWS = 80;
const SAVED_FILES = 300;

const withSmallHeap = (place: Place) => ({
  ...environmentFor(place),
  NODE_OPTIONS: '--max-old-space-size=64',
});

/** The long rows take 80 MB, and so does one saved file. */
async function fill(place: Place) {
  const { prisma, close } = await open(place);
  await prisma.trainer.create({ data: trainerRow('ash') });
  await prisma.$transaction(async (db) => {
    await db.$executeRaw`INSERT INTO species (trainer_id, number, name, official, caught, position)
      SELECT id, 25, 'Pikachu', true, true, 0 FROM trainer`;
    await db.$executeRaw`INSERT INTO pokemon (trainer_id, id, species, nickname, captured, shiny, position)
      SELECT id, n, 25, md5(n::text), true, false, n FROM trainer, generate_series(1, ${POKEMON}::int) n`;
    await db.$executeRaw`INSERT INTO answer (trainer_id, key, fingerprint, revision, result, given_at)
      SELECT id, n, '', 1, repeat('é' || md5(n::text), 30000), now()
      FROM trainer, generate_series(1, ${LONG_ROWS}::int) n`;
  });
  await close();
  for (let index = 0; index < SAVED_FILES; index++) {
    const folder = join(place.dataDir, 'trainers', `t${index}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'pokedex.txt'), Buffer.alloc(index === 99 ? 80e6 : 1, 'Pikachu'));
  }
}

async function totalsOf(place: Place) {
  const { prisma } = await open(place);
  return prisma.$queryRaw`SELECT (SELECT count(*)::int FROM pokemon) AS pokemon,
    (SELECT md5(string_agg(md5(result), '' ORDER BY key)) FROM answer) AS answers`;
}

test('a server that is larger than the heap is backed up, and restored after a kill', async () => {
  const [from, to] = [await forThisTest(freshDatabase()), await forThisTest(freshDatabase())];
  const file = await newFile();
  await fill(from);
  expect(await runPokedex(['backup', file], withSmallHeap(from))).toMatchObject({ status: 0 });

  // Every row is in by the time that the first saved file is, and nothing is committed.
  const [node, main] = POKEDEX;
  const env = { ...process.env, ...withSmallHeap(to) };
  const killed = spawn(node, [main, 'restore', file], { env, stdio: 'inherit' });
  onTestFinished(() => void killed.kill('SIGKILL'));
  const first = join(to.dataDir, 'trainers/t0/pokedex.txt');
  await vi.waitUntil(() => existsSync(first), { timeout: 120_000, interval: 5 });
  killed.kill('SIGKILL');
  await once(killed, 'exit');

  const { stderr } = await runPokedex(['restore', file], withSmallHeap(to));
  expect(stderr).toMatch(`Restored 1 trainer and ${SAVED_FILES} saved files`);
  expect(await totalsOf(to)).toEqual(await totalsOf(from));
});
