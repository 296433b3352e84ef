// The API in a host's own node:http server. `.ci/try-package` mounts it in Express.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import {
  getIntrospectionQuery,
  graphqlSync,
  introspectionTypes,
  isObjectType,
  SchemaMetaFieldDef,
  TypeNameMetaFieldDef,
} from 'graphql';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { uncountedResolvers } from '../../src/api/answer/uncounted-resolvers.js';
import { schema } from '../../src/api/schema.js';
import { watchChanges } from '../../src/client/live.js';
import { createHandler, StartError, startServer } from '../../src/library/index.js';
import { freshDatabase } from '../support/database.js';
import { rawRequest, refusalOf } from '../support/raw-request.js';
import { openSocket } from '../support/socket.js';
import { collectorAt } from '../support/typed-client.js';

/** What the host does before it hands a request on, by its X-Host header. */
const MIDDLEWARE = {
  parse: async (request) => (request.body = await json(request)),
  raw: async (request) => (request.body = await buffer(request)),
  discard: buffer,
  pause: (request) => request.pause(),
  remote: ({ socket }) => Object.defineProperty(socket, 'localAddress', { value: '192.0.2.1' }),
};

let database, pokedex, url;
const host = createServer(async (request, response) => {
  await MIDDLEWARE[request.headers['x-host']]?.(request);
  pokedex.handle(request, response, () => response.end('the host’s'));
});

beforeAll(async () => {
  const { dataDir, databaseUrl } = (database = await freshDatabase());
  pokedex = await createHandler({ dataDir, databaseUrl, prefix: '/dex/' });
  pokedex.acceptSockets(host);
  await once(host.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${host.address().port}`;
});

afterAll(async () => {
  await pokedex.close();
  host.close().closeAllConnections();
  await database.remove();
});

const post = (body: string, headers = {}) =>
  rawRequest(`${url}/dex/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
  });
const QUERY = JSON.stringify({ query: '{ species(number: 25) { name } }' });

test('it answers and follows changes under its prefix', async () => {
  const ash = collectorAt(`${url}/dex`);
  await ash.catch('Pikachu');
  for await (const { activity } of watchChanges(ash, { after: 0 })) {
    expect(activity.summary).toBe('Captured Pikachu');
    break;
  }
  expect((await rawRequest(`${url}/dex/readyz`)).status).toBe(200);
  expect((await rawRequest(`${url}/dex/metrics`)).body.toString()).not.toContain('nodejs_');
});

test.each(['/', '/graphql', '/dex', '/dex/', '/dexgraphql', '/dex/other'])(
  '%s is the host’s, from any origin',
  async (path) => {
    const { body, headers } = await rawRequest(url + path, {
      headers: { origin: 'https://a.example' },
    });
    expect([body.toString(), headers.vary]).toEqual(['the host’s', undefined]);
  },
);

test('another socket is the host’s if it takes any, and is otherwise refused', async () => {
  const open = () => once(new WebSocket(`${url.replace('http', 'ws')}/chat`), 'close');
  await expect(open()).rejects.toThrow('404');
  const chat = new WebSocketServer({ noServer: true });
  const take = (request, stream, head) =>
    chat.handleUpgrade(request, stream, head, (socket) => socket.close(4000));
  host.on('upgrade', take);
  expect((await open())[0]).toBe(4000);
  host.off('upgrade', take);
});

test('a body that the host has read is taken, within the same limits', async () => {
  const bulky = JSON.stringify({
    query: '{ __typename }',
    variables: { a: Array(600_000).fill(0) },
  });
  for (const how of ['parse', 'raw']) {
    for (const framing of [{}, { 'transfer-encoding': 'chunked' }]) {
      const headers = { 'x-host': how, ...framing };
      expect((await post(QUERY, headers)).body.toString()).toContain('Pikachu');
      expect(refusalOf(await post(bulky, headers)).status).toBe(413);
    }
  }
  expect(refusalOf(await post(QUERY, { 'x-host': 'discard' })).message).toContain(
    'Mount that earlier',
  );
});

test('without tokens it answers only over loopback, and no other site', async () => {
  expect(refusalOf(await post(QUERY, { 'x-host': 'remote' })).message).toContain('allowRemote');
  expect(refusalOf(await post(QUERY, { origin: 'https://a.example' })).status).toBe(403);
  expect(refusalOf(await post(QUERY, { host: 'a.example' })).status).toBe(403);
});

test('it reads a large body that the host has paused', async () => {
  const body = JSON.stringify({ query: '{ __typename }', padding: 'x'.repeat(200_000) });
  expect((await post(body, { 'x-host': 'pause' })).status).toBe(200);
});

test('it introspects as graphql-js does, and changes nothing that other schemas share', async () => {
  const source = getIntrospectionQuery().replace('__schema {', '__typename __schema { __typename');
  const { body } = await post(JSON.stringify({ query: source }));
  expect(body.toString()).toBe(`${JSON.stringify(graphqlSync({ schema, source }))}\n`);

  const shared = introspectionTypes.filter(isObjectType);
  const fields = shared.flatMap((type) => Object.values(type.getFields()));
  expect(
    [...fields, SchemaMetaFieldDef, TypeNameMetaFieldDef].filter((field) =>
      uncountedResolvers.has(field),
    ),
  ).toEqual([]);
  expect(shared.filter(({ isTypeOf }) => isTypeOf)).toEqual([]);
});

test.each([
  [startServer, { adminToken: 'short' }, 'The option adminToken must be at least 16 characters'],
  [startServer, { port: 1.5 }, 'The option port must be a whole number'],
  [startServer, { token: 'x' }, 'There is no option "token"'],
  [createHandler, { port: 4000 }, 'There is no option "port"'],
  [createHandler, { corsOrigins: ['*'] }, 'The option corsOrigins must be named origins'],
  [createHandler, { prefix: 'dex' }, 'The option prefix must be a path'],
])('the bad option %# is refused by its name', async (start, options, message) => {
  const error = await start({ dataDir: database.dataDir, ...options }).catch((it) => it);
  expect(error).toBeInstanceOf(StartError);
  expect(error.message).toContain(message);
});

test('closing ends its sockets, finishes what is under way, and leaves the host running', async () => {
  const socket = await openSocket(`${url}/dex`);
  const body = new TransformStream();
  const writer = body.writable.getWriter();
  const headers = { 'content-type': 'application/json' };
  const slow = fetch(`${url}/dex/graphql`, {
    method: 'POST',
    headers,
    body: body.readable,
    duplex: 'half',
  });
  void writer.write(Buffer.from(' '));
  await once(host, 'request');
  await post(QUERY);

  const closing = pokedex.close();
  expect(await socket.closed).toBe(1001);
  await writer.write(
    Buffer.from('{"query":"mutation { renameTrainer(name: \\"Last\\") { trainer { name } } }"}'),
  );
  await writer.close();
  expect(await (await slow).json()).toEqual({
    data: { renameTrainer: { trainer: { name: 'Last' } } },
  });
  await closing;
  expect(refusalOf(await post(QUERY))).toMatchObject({ status: 503, code: 'UNAVAILABLE' });
  expect((await rawRequest(url)).status).toBe(200);
  expect(host.listenerCount('upgrade')).toBe(0);
});

test('there is no route for backups, even where no host would answer', async () => {
  const bare = createServer(pokedex.handle).listen(0, '127.0.0.1');
  await once(bare, 'listening');
  const address = `http://127.0.0.1:${bare.address().port}/dex/backup`;
  const { status } = await rawRequest(address, { method: 'POST' }).finally(() => bare.close());
  expect(status).toBe(404);
});
