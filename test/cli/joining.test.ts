import { afterAll, beforeAll, expect, it } from 'vitest';
import { createClient } from '../../src/client/index.js';
import { flakyProxy } from '../client/flaky-proxy.js';
import { runCommand } from '../support/command.js';
import { forThisTest } from '../support/database-helpers.js';
import { freshDatabase } from '../support/database.js';
import { environmentFor } from '../support/process.js';
import { startTestServer, type TestServer } from '../support/server.js';

const adminToken = 'the-admin-token-of-the-joining-tests';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer({ adminToken, rateLimit: 0 })));
afterAll(() => server.stop());

const runAs = (token: string, args: string[], options = {}) =>
  runCommand(args, {
    env: {
      POKEDEX_SERVER_URL: server.url,
      POKEDEX_TOKEN: token,
      POKEDEX_DATA_DIR: '',
      DATABASE_URL: '',
    },
    ...options,
  });
const asHost = (...args: string[]) => runAs(adminToken, args);
const outputOf = async (exit) => (await exit).stdout.trim();
const newInvite = () => outputOf(asHost('invite', 'create'));
const joinAs = async (handle) => outputOf(runCommand(['join', await newInvite(), handle]));
const clientOf = (token: string) => createClient({ url: server.url, token });

it('makes an invite, joins with it, lists it and ends it', async () => {
  const link = await outputOf(asHost('invite', 'create', '--days', '2'));
  const joined = await runCommand(['join', link, 'Ash', '--name', 'Satoshi', '--visible']);
  expect(joined.stderr).toContain(`POKEDEX_SERVER_URL to ${server.url}`);
  const ash = clientOf(joined.stdout.trim());
  expect(await ash.member({ handle: 'ash' })).toMatchObject({ name: 'Satoshi' });
  expect(await runCommand(['join', link, 'ash'])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('is taken'),
  });

  const [{ id, createdAt, expiresAt }] = JSON.parse(
    await outputOf(asHost('invite', 'list', '--json')),
  );
  expect(Math.round((Date.parse(expiresAt) - Date.parse(createdAt)) / 3_600_000)).toBe(48);
  expect(await outputOf(asHost('invite', 'list'))).toMatch(new RegExp(`^${id} .* UTC +1$`, 'm'));
  expect((await asHost('invite', 'end', id)).status).toBe(0);
  expect((await asHost('invite', 'end', id)).status).toBe(1);
  expect((await runCommand(['join', link, 'late'])).status).toBe(1);
});

it('warns of a link that works only on this machine', async () => {
  expect((await asHost('invite', 'create')).stderr).toContain('works only on this machine');
  for (const address of ['http://[::1]:4000', 'http://0.0.0.0:4000', 'http://localhost']) {
    const { stderr } = await asHost('invite', 'create', '--public-url', address);
    expect(stderr).toContain(`${address} works only on this machine`);
  }
});

it.each([
  ['https://dex.example', 'https://dex.example/'],
  ['https://me:secret@dex.example/club/graphql?a=b', 'https://dex.example/club/'],
])('makes a link to the public address %s', async (address, page) => {
  expect(await asHost('invite', 'create', '--public-url', address)).toEqual({
    status: 0,
    stdout: expect.stringMatching(new RegExp(`^${page}#invite=pdi_[\\w-]+\n$`)),
    stderr: expect.not.stringContaining('warning'),
  });
});

it('needs the public address when no server runs, and prefers --data-dir to POKEDEX_SERVER_URL', async () => {
  const database = await forThisTest(freshDatabase());
  const env = {
    ...environmentFor(database),
    POKEDEX_ADMIN_TOKEN: adminToken,
    POKEDEX_SERVER_URL: server.url,
  };
  expect((await runCommand(['invite', 'create'], { env })).stderr).toContain(
    'Both POKEDEX_SERVER_URL',
  );
  const args = ['invite', 'create', '--data-dir', database.dataDir];
  expect(await runCommand(args, { env })).toMatchObject({ status: 2, stdout: '' });
  const exit = await runCommand(args, {
    env: { ...env, POKEDEX_PUBLIC_URL: 'https://dex.example' },
  });
  expect(exit.stdout).toMatch(/^https:\/\/dex.example\/#invite=/);
});

it.each([
  [['join', 'pdi_secret', 'ash'], 'Expected an invite'],
  [['join', 'SERVER/#signin=pdl_secret', 'ash'], 'Give it to "pokedex sign-in"'],
  [['sign-in', 'SERVER/#invite=pdi_secret'], 'Give it to "pokedex join"'],
  [['sign-in', 'file:///#signin=pdl_secret'], 'Expected a sign-in link'],
  [['join', 'SERVER/#invite=pdi_secret', 'a b'], 'handle must be'],
])('refuses %j without repeating the secret', async (args, message) => {
  const { status, stderr } = await runCommand(args.map((arg) => arg.replace('SERVER', server.url)));
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain('_secret');
});

it("sends no token to a link's server, and says what to do if the reply is lost", async () => {
  const proxy = await flakyProxy(server.url, 'drop');
  const link = (await newInvite()).replace(server.url, proxy.url);
  expect(await asHost('join', link, 'brock')).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('ask the host for a sign-in link'),
  });
  expect(proxy.requests.map(({ authorization }) => authorization)).toEqual([undefined]);

  const recovery = await outputOf(asHost('device', 'add', '--trainer', 'brock'));
  const token = await outputOf(runCommand(['sign-in', recovery]));
  expect((await clientOf(token).trainer()).handle).toBe('brock');
});

it('adds a device with a link that works once, and ends it', async () => {
  const laptop = await joinAs('misty');
  const link = await outputOf(runAs(laptop, ['device', 'add']));
  const phone = await outputOf(runCommand(['sign-in', link, '--device', 'Old phone']));
  expect(await runCommand(['sign-in', link])).toMatchObject({ status: 1, stdout: '' });

  const list = await outputOf(runAs(laptop, ['device', 'list']));
  expect(list).toMatch(/UTC +yes +Command line\n.* UTC +no +Old phone$/);
  const [id] = list.split('\n')[2].split(' ');
  expect((await runAs(laptop, ['device', 'end', id])).status).toBe(0);
  await expect(clientOf(phone).trainer()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  expect((await runAs(laptop, ['device', 'end', id])).stderr).toContain('No device has the id');
});

it.each([
  ['tracey', [], { isTTY: true, input: 'y\n' }],
  ['todd', ['--yes'], {}],
])('ends the last device of %s only when told to', async (handle, flags, options) => {
  const token = await joinAs(handle);
  const [{ id }] = await clientOf(token).devices();
  const end = ['device', 'end', id];
  const stderr = expect.stringContaining('This is the last device');
  expect(await runAs(token, end)).toMatchObject({ status: 2, stderr });
  expect(await runAs(token, end, { isTTY: true, input: '\n' })).toMatchObject({
    status: 1,
    stderr,
  });
  expect((await runAs(token, [...end, ...flags], options)).status).toBe(0);
  await expect(clientOf(token).trainer()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});
