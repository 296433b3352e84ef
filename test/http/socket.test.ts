import { createClient } from 'graphql-ws';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { SOCKET_LIMITS } from '../../src/api/limits/request-limits.js';
import { startTestServer } from '../support/server.js';
import { openSocket } from '../support/socket.js';

const adminToken = 'the-admin-token-of-this-test';
const server = await startTestServer({ adminToken, rateLimit: 0 });
afterAll(() => server.stop());

const CHANGES = 'subscription { changes(after: 0) { revision } }';
const SIGHT = 'mutation { sight(input: { species: { number: 25 } }) { revision } }';
const admin = (handle?) => server.as(handle, adminToken);
const asAdmin = (trainer = 'nobody') => openSocket(server.url, { token: adminToken, trainer });

async function tokenOf(handle) {
  const { data } = await admin().send(`mutation { createTrainer(handle: "${handle}") { token } }`);
  return (data?.createTrainer as { token: string }).token;
}

async function openSubscriptions() {
  const headers = { authorization: `Bearer ${adminToken}` };
  const text = await (await fetch(`${server.url}/metrics`, { headers })).text();
  return Number(/^pokedex_subscriptions (\d+)/m.exec(text)?.[1]);
}

it("sends changes to graphql-ws's own client", async () => {
  const client = createClient({
    url: `${server.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${adminToken}`, 'x-trainer': 'red' },
  });
  onTestFinished(() => client.dispose());
  await admin('red').send(SIGHT);
  const events = client.iterate({ query: CHANGES });
  expect((await events.next()).value).toEqual({ data: { changes: { revision: 1 } } });
  await admin('red').send(SIGHT);
  expect((await events.next()).value).toEqual({ data: { changes: { revision: 2 } } });
});

it('sends a power-off to a client that asks for checklists', async () => {
  const client = createClient({
    url: `${server.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { token: adminToken, trainer: 'gold' },
  });
  onTestFinished(() => client.dispose());
  await admin('gold').send(SIGHT);
  await admin('gold').send('mutation { powerOff { content } }');
  const query = 'subscription { changes(after: 1) { revision checklists { id } } }';
  const { value } = await client.iterate({ query }).next();
  expect(value).toEqual({ data: { changes: { revision: 2, checklists: [] } } });
});

it.each([
  [{}, { authorization: `Bearer ${adminToken}`, 'x-trainer': 'blue' }],
  [{ Authorization: `Bearer ${adminToken}`, 'X-Trainer': 'Blue' }, {}],
  [{ headers: { Authorization: `Bearer ${adminToken}`, 'X-Trainer': 'blue' } }, {}],
  [{ authToken: adminToken, trainer: 'blue' }, {}],
])('takes credentials as %j and %j', async (params, headers) => {
  await admin('blue').send(SIGHT);
  const connection = await openSocket(server.url, params, headers);
  connection.subscribe('subscription { changes(after: 0) { trainer { handle } } }');
  expect((await connection.next()).payload).toEqual({
    data: { changes: { trainer: { handle: 'blue' } } },
  });
});

it('refuses a foreign origin, a wrong token and the token of another trainer', async () => {
  await expect(openSocket(server.url, {}, { origin: 'https://other.example' })).rejects.toThrow(
    '403',
  );
  expect(await (await openSocket(server.url, { token: 'wrong' })).closed).toBe(4401);
  expect(await (await openSocket(server.url, { token: 7 })).closed).toBe(4400);
  const other = await openSocket(server.url, { token: await tokenOf('ash'), trainer: 'red' });
  expect(await other.closed).toBe(4403);
});

it('shows a visitor no changes', async () => {
  const connection = await openSocket(server.url, { trainer: 'red' });
  connection.subscribe(CHANGES);
  expect(JSON.stringify(await connection.next())).toContain('"code":"UNAUTHENTICATED"');
});

it.each([
  ['GRAPHQL_PARSE_FAILED', 'subscription {'],
  ['GRAPHQL_VALIDATION_FAILED', 'subscription { nothing }'],
  ['OPERATION_RESOLUTION_FAILURE', 'query A { __typename } query B { __typename }'],
  ['BAD_REQUEST', SIGHT],
  ['BAD_REQUEST', '{ __typename }'],
  ['LIMIT_EXCEEDED', `subscription { changes { ${'revision '.repeat(1_000)} } }`],
])('answers %s as HTTP would (%#)', async (code, query) => {
  const connection = await asAdmin();
  connection.subscribe(query);
  expect(await connection.next()).toMatchObject({
    type: 'error',
    payload: [{ extensions: { code } }],
  });
});

it('sends a subscription over HTTP to the socket', async () => {
  expect(await admin().send(CHANGES)).toMatchObject({
    status: 400,
    errors: [{ message: expect.stringContaining('WebSocket') }],
  });
});

it('caps subscriptions, and ends them with their connection', async () => {
  await expect.poll(openSubscriptions).toBe(0);
  const connection = await asAdmin();
  for (let n = 0; n <= SOCKET_LIMITS.subscriptions; n += 1)
    connection.subscribe(CHANGES, {}, `${n}`);
  expect(await connection.next()).toMatchObject({
    id: `${SOCKET_LIMITS.subscriptions}`,
    payload: [{ extensions: { code: 'LIMIT_EXCEEDED' } }],
  });
  await expect.poll(openSubscriptions).toBe(SOCKET_LIMITS.subscriptions);
  connection.socket.terminate();
  await expect.poll(openSubscriptions).toBe(0);
});

it('caps the connections of a caller, and the size of a message', async () => {
  const open = Array.from({ length: SOCKET_LIMITS.connectionsPerCaller }, () => asAdmin('many'));
  const [first] = await Promise.all(open);
  expect(await (await asAdmin('many')).closed).toBe(1013);
  first!.subscribe(' '.repeat(SOCKET_LIMITS.messageBytes));
  expect(await first!.closed).toBe(1009);
});

it('cuts off a client that does not read', async () => {
  const connection = await asAdmin();
  connection.subscribe(CHANGES);
  await expect.poll(openSubscriptions).toBe(1);
  connection.socket.on('error', () => undefined).pause();
  const payload = { echo: 'x'.repeat(100_000) };
  for (let n = 0; n < 300; n += 1) connection.send({ type: 'ping', payload });
  await expect.poll(openSubscriptions, { timeout: 8_000 }).toBe(0);
});

it('closes once its token is revoked', async () => {
  const connection = await openSocket(server.url, { token: await tokenOf('misty') });
  connection.subscribe(CHANGES);
  await admin().send('mutation { rotateToken(handle: "misty") { handle } }');
  expect(await connection.closed).toBe(4401);
});

it('closes when the server stops', async () => {
  const connection = await asAdmin();
  connection.subscribe(CHANGES);
  await server.restart();
  expect(await connection.closed).toBe(1001);
});
