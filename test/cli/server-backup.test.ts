// What does not depend on the database. The rest is in test/service/server-backup.test.ts.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../support/command.js';
import { emptyDataDir, freshEmbedded } from '../support/database.js';
import { forThisTest } from '../support/database-helpers.js';
import { environmentFor, POKEDEX, spawnServer } from '../support/process.js';
import {
  backUp,
  editedFixture,
  FIXTURE,
  newFile,
  restore,
  textOf,
} from '../support/server-backup.js';

const WHOLE = readFileSync(FIXTURE);
const EXPORT = readFileSync(
  new URL('../compatibility/releases/2476c18/export.json', import.meta.url),
);
const SQL = '--\n-- PostgreSQL database dump\n--\n';

const replaced = (from: string | RegExp, to: string) =>
  editedFixture((text) => text.replace(from, to));
const flipped = (index: number) => Buffer.from(WHOLE.map((it, at) => (at === index ? ~it : it)));
const linesAfterHeader = (text: string) => text.split('\n').slice(1);

describe('restore', () => {
  test.each([
    ['empty', Buffer.alloc(0), 'is empty'],
    ...[1, 9, 4_000, WHOLE.length - 8, WHOLE.length - 1].map((bytes) => [
      `cut at byte ${bytes}`,
      WHOLE.subarray(0, bytes),
      'is cut short',
    ]),
    ['cut, and then packed', replaced('{"end":true}\n', ''), 'is cut short'],
    ...[12, 300, 4_000, WHOLE.length - 6].map((at) => [
      `bad at byte ${at}`,
      flipped(at),
      'is damaged',
    ]),
    ['there twice', Buffer.concat([WHOLE, WHOLE]), 'more follows its end'],
    ['not all JSON', replaced('{"base64":""}', '{'), 'line 4 should be JSON'],
    ['without migrations', replaced(/\[.*?\]/, '[]'), 'line 1 should be the header'],
    ['unpacked', Buffer.from(textOf(FIXTURE)), 'has been unpacked'],
    ["a trainer's export", EXPORT, 'one trainer\'s export, which "pokedex import" reads'],
    ['a custom dump', Buffer.from('PGDMP\x01\x0e'), 'use pg_restore'],
    ['a plain dump', Buffer.from(SQL), 'use psql'],
    ['a packed dump', gzipSync(SQL), 'use psql'],
    ['anything else', Buffer.from('Pikachu\n'), 'not a file that "pokedex backup" wrote'],
    [
      'of a later format',
      replaced('"version":1', '"version":99'),
      'newer release: it has format version 99',
    ],
    [
      'of a later database',
      replaced('"]}', '","29990101000000_x"]}'),
      'newer release: it has migration',
    ],
    ...['../pokedex.txt', '/tmp/pokedex.txt', 'trainers/../pokedex.txt', 'database/PG_VERSION'].map(
      (name) => [
        `naming ${name}`,
        replaced('receipts/misty.json', name),
        "not a saved file's name",
      ],
    ),
  ] as [string, Buffer, string][])('a file that is %s changes nothing', async (_, bytes, says) => {
    const place = await forThisTest(emptyDataDir());
    const { status, stderr } = await restore(place, bytes);
    expect(stderr).toContain(says);
    expect([status, readdirSync(place.dataDir)]).toEqual([1, []]);
  });

  test('it does not go to the data directory when POKEDEX_SERVER_URL names a server', async () => {
    const place = await forThisTest(emptyDataDir());
    const env = { ...environmentFor(place), POKEDEX_SERVER_URL: 'http://127.0.0.1:1' };
    const { status } = await runCommand(['restore', FIXTURE], { env });
    expect([status, readdirSync(place.dataDir)]).toEqual([2, []]);
  });

  test('saved files of any size and bytes come back, and no others', async () => {
    const [from, to] = [await forThisTest(freshEmbedded()), await forThisTest(freshEmbedded())];
    const files = {
      'trainers/ash/pokedex.set-aside-2026-12-31-0a1b2c3d.txt': Buffer.alloc(
        700_001,
        '\xe9\0\r\n',
        'latin1',
      ),
      'trainers/ash/pokedex.txt': Buffer.alloc(0),
    };
    mkdirSync(join(from.dataDir, 'trainers/ash'), { recursive: true });
    const strays = { 'trainers/notes': 'Mine', 'trainers/ash/.pokedex.txt.swp': 'Mine' };
    for (const [name, bytes] of Object.entries({ ...files, ...strays }))
      writeFileSync(join(from.dataDir, name), bytes);
    const file = await newFile();
    await backUp(from, file);
    await restore(to, file);
    expect(readdirSync(join(to.dataDir, 'trainers'), { recursive: true })).toHaveLength(3);
    for (const [name, bytes] of Object.entries(files))
      expect(readFileSync(join(to.dataDir, name)).equals(bytes)).toBe(true);
  });
});

describe('backup', () => {
  async function restored() {
    const place = await forThisTest(freshEmbedded());
    await restore(place, FIXTURE);
    return place;
  }

  async function listen(answer: RequestListener) {
    const server = createServer(answer).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    return `http://127.0.0.1:${server.address().port}`;
  }

  test("finds the data directory's server, and writes to stdout what it would with none", async () => {
    const place = await restored();
    const file = await newFile();
    await backUp(place, file);
    await spawnServer(place);
    const [node, main] = POKEDEX;
    const env = { ...process.env, ...environmentFor(place) };
    const piped = execFileSync(node, [main, 'backup', '-'], { env, stdio: 'pipe' });
    expect(linesAfterHeader(String(gunzipSync(piped)))).toEqual(linesAfterHeader(textOf(file)));
    expect((await restore(place, file)).stderr).toContain('A server is running');
  });

  test('a reader that leaves early makes it fail', async () => {
    const [node, main] = POKEDEX;
    const env = { ...process.env, ...environmentFor(await restored()) };
    const child = spawn(node, [main, 'backup', '-'], { env });
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('Cannot write the backup')]);
  });

  test.skipIf(process.platform === 'win32')('only its owner may read the file', async () => {
    const file = await newFile();
    writeFileSync(file, WHOLE, { mode: 0o644 });
    await backUp(await restored(), file);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test.each<[string, RequestListener, number, string]>([
    [
      'stops half-way',
      (_, response) => response.write(WHOLE.subarray(0, 99), () => response.destroy()),
      3,
      'did not send',
    ],
    ['sends half', (_, response) => response.end(WHOLE.subarray(0, 99)), 1, 'cut short'],
    ['sends a page', (_, response) => response.end('<html>'), 1, 'not a file that'],
    ['is older', (_, response) => response.writeHead(404).end(), 1, 'an older release'],
    ['wants a token', (_, response) => response.writeHead(401).end(), 1, 'needs the admin token'],
    ['is down', (_, response) => response.writeHead(502).end(), 3, 'status 502'],
  ])('the earlier file is kept if the server %s', async (_, answer, status, says) => {
    const file = await newFile();
    writeFileSync(file, WHOLE);
    const exit = await backUp(
      { dataDir: '', databaseUrl: '' },
      file,
      '--url',
      await listen(answer),
    );
    expect(exit).toMatchObject({ status, stderr: expect.stringContaining(says) });
    expect([readFileSync(file), readdirSync(dirname(file))]).toEqual([WHOLE, ['server.gz']]);
  });

  test('it replaces no other kind of file, and warns of a saved file that it lacks', async () => {
    const [place, file] = [await restored(), await newFile()];
    writeFileSync(file, 'Species\nMew\n');
    expect((await backUp(place, file)).stderr).toContain('is not a backup');
    expect(readFileSync(file, 'utf8')).toBe('Species\nMew\n');
    rmSync(join(place.dataDir, 'trainers'), { recursive: true });
    expect((await backUp(place, await newFile())).stderr).toContain('no pokedex.txt of "misty"');
  });

  test('a mistaken data directory is not created, and does not replace the earlier file', async () => {
    const file = await newFile();
    writeFileSync(file, WHOLE);
    const dataDir = join(dirname(file), 'mistyped');
    expect((await backUp({ dataDir, databaseUrl: '' }, file)).stderr).toContain('no Pokédex in');
    expect((await backUp(await forThisTest(freshEmbedded()), file)).stderr).toContain(
      'no trainers',
    );
    expect(await backUp(await forThisTest(freshEmbedded()), '-')).toMatchObject({
      status: 1,
      stdout: '',
    });
    expect([readFileSync(file), existsSync(dataDir)]).toEqual([WHOLE, false]);
  });
});
