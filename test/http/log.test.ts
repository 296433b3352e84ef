import { expect, it, onTestFinished, vi } from 'vitest';
import { createClient } from '../../src/client/index.js';
import { freshDatabase } from '../support/database.js';
import { POKEDEX, spawnServer } from '../support/process.js';
import { openSocket } from '../support/socket.js';

it('logs one line a request, and never a token, a key, a link, a query or its variables', async () => {
  const place = await freshDatabase();
  onTestFinished(() => place.remove());
  const adminToken = 'secret-admin-token-of-this-test';
  const server = await spawnServer(place, [...POKEDEX, 'serve', '--admin-token', adminToken]);

  const { data } = await server
    .as('oak', adminToken)
    .send('mutation Enrol { createTrainer(handle: "ash") { token } }');
  const { token } = data?.createTrainer as { token: string };
  const find = 'query Find($name: String) { species(number: 1, name: $name) { secret: name } }';
  await server.as('ash', token).send(find, { name: 'secret' });
  await server.as('ash', 'secret-guess').send('{ __typename }');
  await server.as('ash', token).send('{ secret }');
  await fetch(`${server.url}/secret?token=${token}`);
  await fetch(`${server.url}/healthz`);
  await openSocket(server.url, { token });
  const { shareKey } = await createClient({ url: server.url, token }).share();
  const { secret: invite } = await createClient({
    url: server.url,
    token: adminToken,
  }).createInvite();
  const { secret: link } = await createClient({ url: server.url, token }).createSignInLink();
  const joined = await createClient({ url: server.url }).join({ invite, handle: 'may' });
  const signedIn = await createClient({ url: server.url }).signIn({ secret: link });
  await createClient({ url: server.url, shareKey }).compare({ shareKey });
  await vi.waitUntil(() => server.output.stderr.includes('"Compare"'), 30_000);
  const { stdout, stderr } = await server.stop();

  for (const secret of ['secret', token, shareKey, invite, link, joined.token, signedIn.token])
    expect(stdout + stderr).not.toContain(secret);
  const lines = stderr.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { level: 'info', operation: 'Enrol', type: 'mutation', trainer: 'oak', role: 'ADMIN' },
    { operation: 'Find', trainer: 'ash', status: 200, ms: expect.any(Number) },
    { status: 401, codes: ['UNAUTHENTICATED'], address: '127.0.0.1' },
    { status: 400, codes: ['GRAPHQL_VALIDATION_FAILED'] },
    { status: 404, route: 'other' },
    { status: 101, method: 'CONNECT', trainer: 'ash' },
    { operation: 'Share' },
    ...['CreateInvite', 'CreateSignInLink', 'Join', 'SignIn'].map((operation) => ({ operation })),
    { operation: 'Compare', trainer: 'ash', role: 'READER' },
  ]);
});
