import { copyFile, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { freshDatabase } from '../support/database.js';
import { environmentFor, runPokedex, spawnServer } from '../support/process.js';

const DEX = 'test/fixtures/pokedex.txt';
const SIGHTINGS = 'test/fixtures/avistamientos.txt';

async function freshPlace() {
  const place = await freshDatabase();
  onTestFinished(() => place.remove());
  return place;
}

async function notesIn({ dataDir }) {
  return (await readdir(dataDir)).filter((name) => name.startsWith('server-'));
}

async function revisionOf(server) {
  return (await server.as('default').send('{ trainer { revision } }')).data.trainer.revision;
}

it('lets two imports run at once with no server', { tags: 'slow' }, async () => {
  const env = environmentFor(await freshPlace());
  const exits = await Promise.all(
    [DEX, SIGHTINGS].map((file) => runPokedex(['import', file], env)),
  );
  expect(exits).toMatchObject([{ status: 0 }, { status: 0 }]);
  expect((await runPokedex(['export'], env)).stdout.match(/^P;/gm)).toHaveLength(10);
});

it('waits for the server of the data directory, and follows no stale or copied note', async () => {
  const [place, other] = [await freshPlace(), await freshPlace()];
  const starting = spawnServer(place);
  await vi.waitFor(async () => expect(await notesIn(place)).toHaveLength(1), 30_000);
  const importing = runPokedex(['import', DEX], environmentFor(place));
  const server = await starting;
  expect(await importing).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^.*: added: .*\n.*: trainer renamed: .*\n$/),
  });
  expect(await revisionOf(server)).toBe(1);

  // A copy of the note, and one whose process id and port now belong to that live server.
  const [name = ''] = await notesIn(place);
  await copyFile(join(place.dataDir, name), join(other.dataDir, name));
  const note = JSON.parse(await readFile(join(place.dataDir, name), 'utf8'));
  const id = crypto.randomUUID();
  const dataDir = note.dataDir.replace(place.dataDir, other.dataDir);
  await writeFile(
    join(other.dataDir, `server-${id}.json`),
    JSON.stringify({ ...note, id, dataDir }),
  );
  expect((await runPokedex(['import', SIGHTINGS], environmentFor(other))).status).toBe(0);
  expect(await revisionOf(server)).toBe(1);

  await server.stop('SIGKILL');
  expect((await runPokedex(['export'], environmentFor(place))).stdout).toBe(
    await readFile(DEX, 'utf8'),
  );
}, 120_000);
