import { afterAll, beforeAll, expect, it } from 'vitest';
import { createClient, type PokedexClient } from '../../src/client/index.js';
import { watchChanges } from '../../src/client/live.js';
import { startTestServer, type TestServer } from '../support/server.js';
import { collectorAt } from '../support/typed-client.js';
import { flakyProxy } from './flaky-proxy.js';

const adminToken = 'the-admin-token-of-the-client-club-tests';
const retry = { firstDelay: 1 };

let server: TestServer;
let admin: PokedexClient;
let invite: string;
beforeAll(async () => {
  server = await startTestServer({ adminToken, rateLimit: 0 });
  admin = createClient({ url: server.url, token: adminToken });
  invite = (await admin.createInvite()).secret;
});
afterAll(() => server.stop());

/** Known by their token alone, as someone who joined is. */
async function member(handle: string, url = server.url) {
  const { token } = await createClient({ url: server.url }).join({ invite, handle, visible: true });
  return collectorAt(url, { trainer: undefined, token, retry });
}

it('does not repeat a change that gives a secret, once it may have run', async () => {
  const proxy = await flakyProxy(server.url);
  const visitor = createClient({ url: proxy.url, retry });
  const host = createClient({ url: proxy.url, token: adminToken, retry });
  await admin.createTrainer({ handle: 'gary' });
  const { secret } = await admin.createSignInLink({ handle: 'gary' });
  const changes = [
    () => visitor.join({ invite, handle: 'daisy' }),
    () => visitor.signIn({ secret }),
    () => host.createInvite(),
    () => host.createSignInLink({ handle: 'gary' }),
  ];
  for (const change of changes) {
    proxy.requests.length = 0;
    proxy.faults.push({ refuse: 429 }, 'drop');
    await expect(change()).rejects.toMatchObject({ code: 'NETWORK_ERROR', inDoubt: true });
    expect(proxy.requests).toHaveLength(2);
  }
  expect(await admin.as('gary').devices()).toHaveLength(2);
  expect(await admin.invites()).toHaveLength(2);
});

it('offers, accepts and cancels once, though each reply is lost', async () => {
  const { url, faults } = await flakyProxy(server.url);
  const [red, blue] = [await member('red', url), await member('blue', url)];
  const offer = { to: 'blue', give: [(await red.catch('Kadabra')).id], get: [] };
  async function afterLostReply(change) {
    faults.push('drop');
    return (await change()).trade;
  }

  const first = await afterLostReply(() => red.offerTrade(offer));
  expect((await afterLostReply(() => blue.cancelTrade({ id: first.id }))).state).toBe('DECLINED');
  const second = await afterLostReply(() => red.offerTrade(offer));
  expect(await afterLostReply(() => blue.acceptTrade({ id: second.id }))).toMatchObject({
    state: 'ACCEPTED',
    evolutions: [{ evolution: { into: { name: 'Alakazam' } } }],
  });
  expect(await red.trades()).toHaveLength(2);
  expect((await red.allPokemon()).totalCount).toBe(0);
  expect((await blue.allPokemon()).totalCount).toBe(1);
});

it("reads a member's Pokédex, and keeps their revision apart from its own", async () => {
  const { url, requests } = await flakyProxy(server.url);
  const [ash, misty] = [await member('ash', url), await member('misty')];
  await ash.catch('Pikachu');
  for (const name of ['Staryu', 'Psyduck', 'Togepi']) await misty.catch(name, { notes: 'Mine' });

  requests.length = 0;
  const { nodes } = await ash.pokedexOf('misty').allPokemon();
  expect(nodes.map(({ notes }) => notes)).toEqual([null, null, null]);
  await ash.trainer();
  await ash.pokedexOf('Misty').trainer();
  expect(requests.map((headers) => headers['x-min-revision'])).toEqual([undefined, '1', '3']);

  const forbidden = { code: 'FORBIDDEN' };
  await expect(misty.pokedexOf('ash').undo()).rejects.toMatchObject(forbidden);
  await expect(watchChanges(misty.pokedexOf('ash')).next()).rejects.toMatchObject(forbidden);
});

it('compares by handle or by share key, with any checklist', async () => {
  const [may, max] = [await member('may'), await member('max')];
  await max.catch('Ralts', { forTrade: true });
  const byHandle = await may.compare({ handle: 'max' });
  expect(byHandle).toMatchObject({
    member: { handle: 'max' },
    theyOffer: { totalCount: 0 },
    theyCanFill: { nodes: [{ nickname: 'Ralts' }] },
  });
  const { shareKey } = await max.share();
  expect(await may.compare({ shareKey })).toEqual(byHandle);
  const inKanto = await may.compare({ handle: 'max', checklist: { dex: 'kanto' } });
  expect(inKanto.theyCanFill.totalCount).toBe(0);
});

it('is told of an offer as it arrives', async () => {
  const [dawn, barry] = [await member('dawn'), await member('barry')];
  const changes = watchChanges(barry, { after: (await barry.trainer()).revision });
  const next = changes.next();
  await dawn.offerTrade({ to: 'barry', give: [(await dawn.catch('Piplup')).id], get: [] });
  expect((await next).value).toMatchObject({
    trade: { incoming: true, from: { handle: 'dawn' }, give: [{ nickname: 'Piplup' }] },
  });
  await changes.return();
});
