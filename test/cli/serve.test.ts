import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { emptyDataDir, freshDatabase, freshEmbedded } from '../support/database.js';
import { environmentFor, runPokedex, spawnServer } from '../support/process.js';

const SIGHT = 'mutation { sight(input: { species: { number: 25 } }) { revision } }';

async function temporary(create) {
  const place = await create();
  onTestFinished(() => place.remove());
  return place;
}

/** A port of ours on which nothing useful answers. */
async function takenPort() {
  const server = createServer().on('connection', (socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

async function expectOneLine(place, args, reason, status = 1) {
  const exit = await runPokedex(['serve', ...args], environmentFor(place));
  expect(exit).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(exit.stderr).toMatch(reason);
}

it('has --help and --version', async () => {
  expect((await runPokedex(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect((await runPokedex(['serve', '--help'])).stdout).toContain('POKEDEX_DATA_DIR');
});

describe('a start that fails says why in one line', () => {
  it('for a taken port, before it touches the data directory', async () => {
    const place = await temporary(emptyDataDir);
    await expectOneLine(place, ['--port', String(await takenPort())], /Port \d+ .* is taken/);
    expect(await readdir(place.dataDir)).toEqual([]);
  });

  it.each([
    [['--port', 'many'], /--port or PORT must be/, 2],
    [['--host', '0.0.0.0'], /--allow-remote/, 1],
  ])('for %j', async (args, reason, status) => {
    await expectOneLine(await temporary(emptyDataDir), args, reason, status);
  });

  it('for a database that does not answer', async () => {
    const url = `postgresql://ash:secret@127.0.0.1:${await takenPort()}/dex`;
    const reason = /^(?!.*secret).*(database|PostgreSQL)/;
    await expectOneLine(await temporary(emptyDataDir), ['--database-url', url], reason);
  });

  it('for a data directory that another server uses', async () => {
    const place = await temporary(freshEmbedded);
    await spawnServer(place);
    await expectOneLine(place, [], /another|in use/i);
  });
});

describe.skipIf(process.platform === 'win32')('stopping', { tags: 'slow' }, () => {
  it.each(['SIGINT', 'SIGTERM'] as const)('finishes a request under way on %s', async (signal) => {
    const place = await temporary(freshDatabase);
    const server = await spawnServer(place);
    const post = request(`${server.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', expect: '100-continue' },
    });
    await once(post, 'continue');

    const exit = server.stop(signal);
    await vi.waitFor(() => expect(fetch(`${server.url}/healthz`)).rejects.toThrow(), 5_000);
    const [response] = await once(post.end(JSON.stringify({ query: SIGHT })), 'response');

    expect(await json(response)).toEqual({ data: { sight: { revision: 1 } } });
    expect(await exit).toMatchObject({ status: 0, stderr: '' });
    const restarted = await spawnServer(place);
    expect((await restarted.as('default').send('{ allPokemon { totalCount } }')).data).toEqual({
      allPokemon: { totalCount: 1 },
    });
  });

  it('leaves no server behind when npm start is signalled', async () => {
    const server = await spawnServer(await temporary(freshDatabase), ['npm', 'start']);
    await server.stop('SIGTERM');
    await expect(fetch(`${server.url}/healthz`)).rejects.toThrow();
  });
});
