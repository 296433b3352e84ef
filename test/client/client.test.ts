import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parse } from 'graphql';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { TrainerDocument } from '../../src/client/generated/graphql.js';
import { createClient, PokedexClientError } from '../../src/client/index.js';
import { startTestServer, type TestServer } from '../support/server.js';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const clientFor = (trainer?: string) => createClient({ url: server.url, trainer });

async function otherServer(listener) {
  const other = createServer(listener);
  await once(other.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => other.close().closeAllConnections());
  const url = `http://127.0.0.1:${(other.address() as AddressInfo).port}`;
  return createClient({ url, retry: { firstDelay: 1 } });
}

it('does the main job with ready-made operations', async () => {
  const ash = clientFor('ash');
  const { pokemon } = await ash.sight({
    species: { number: 4 },
    nickname: 'Brasa',
    captured: true,
  });
  expect((await ash.evolve({ id: pokemon.id })).from.name).toBe('Charmander');
  expect((await ash.pokemon({ id: pokemon.id }))?.species.name).toBe('Charmeleon');
  expect(await ash.species({ name: 'Nobody' })).toBeNull();
  expect(await ash.byType({ type: 'FIRE', scope: 'SEEN' })).toHaveLength(2);
  expect(await ash.byRegion({ region: 'KANTO' })).toHaveLength(151);
  expect((await ash.search({ term: 'johto' })).kind).toBe('REGION');
  expect((await ash.allSpecies({ first: 3 })).nodes).toHaveLength(3);
  expect((await ash.takeRecentCaptures()).entries).toMatchObject([{ nickname: 'Brasa' }]);
  expect((await ash.takeRecentSightings({ first: 1 })).remaining).toBe(0);

  const content = await ash.exportFile();
  expect((await ash.powerOff()).content).toBe(content);
  expect((await ash.powerOn()).trainer.poweredOn).toBe(true);

  const misty = ash.as('misty');
  expect((await misty.allPokemon()).totalCount).toBe(0);
  expect(await misty.importFile({ content })).toMatchObject({ committed: true, added: 1 });
  expect((await ash.trainer()).handle).toBe('ash');
});

it('runs documents as a syntax tree, a typed string and plain text', async () => {
  const text =
    'query ($n: Int = 1) { it: species(number: $n) { ...F } } fragment F on Species { name }';
  const client = clientFor();
  expect(await client.request(parse(text), { n: 25 })).toEqual({ it: { name: 'Pikachu' } });
  expect(await client.request(text)).toEqual({ it: { name: 'Bulbasaur' } });
  expect((await client.request(TrainerDocument)).trainer.handle).toBe('default');
});

it.each(['', '/', '/graphql', '/graphql/'])(
  'sends the token to an address ending in %j',
  async (path) => {
    const sent: unknown[] = [];
    const watched = (url, init) => {
      sent.push([url, init.headers.authorization]);
      return fetch(url, init);
    };
    await createClient({ url: server.url + path, token: 'secret', fetch: watched })
      .as('brock')
      .trainer();
    expect(sent).toEqual([[`${server.url}/graphql`, 'Bearer secret']]);
  },
);

it('throws errors with the code, the extensions and the status', async () => {
  const error = await clientFor()
    .sight({ species: { name: 'Pikachoo' } })
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PokedexClientError);
  expect(error).toMatchObject({
    code: 'UNKNOWN_SPECIES',
    status: 200,
    extensions: error.errors[0].extensions,
  });
  await expect(clientFor('a b').trainer()).rejects.toMatchObject({
    code: 'BAD_USER_INPUT',
    status: 400,
  });
  await expect(clientFor('サトシ').trainer()).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
});

it('gives a code to a lost connection, a foreign answer and an abort', async () => {
  const lost = await otherServer((request) => request.socket.destroy());
  await expect(lost.trainer()).rejects.toMatchObject({ code: 'NETWORK_ERROR', status: undefined });

  const proxy = await otherServer((_request, response) => response.writeHead(502).end('<html>'));
  await expect(proxy.trainer()).rejects.toMatchObject({ code: 'BAD_RESPONSE', status: 502 });

  const controller = new AbortController();
  const silent = await otherServer(() => controller.abort());
  await expect(silent.trainer({}, controller)).rejects.toMatchObject({ code: 'ABORTED' });
});
