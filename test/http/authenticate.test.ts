import { describe, expect, test } from 'vitest';
import { createHandler } from '../../src/library/index.js';
import { refusalOf } from '../support/club.js';
import { useServer } from '../support/pokedex.js';
import { openSocket } from '../support/socket.js';
import { collectorAt } from '../support/typed-client.js';

const sessions = new Map([
  ['of-ash', { trainer: 'ash', canWrite: true }],
  ['of-may', { trainer: 'may', canWrite: true }],
  ['of-a-guest', { trainer: 'ash', canWrite: false }],
  ['of-a-bug', { trainer: 'Ash', canWrite: true }],
]);
const authenticate = async ({ headers }, params) => sessions.get(params?.session ?? headers.cookie);

function userOf(url: string, cookie: string, options = {}) {
  const withCookie = (address, init) =>
    fetch(address, { ...init, headers: { ...init.headers, cookie } });
  return collectorAt(url, { trainer: undefined, fetch: withCookie, ...options });
}

describe('an app that names its users', () => {
  const faults = [];
  const { server } = useServer({ authenticate, onError: (error) => faults.push(error) });
  const user = (cookie, options?) => userOf(server().url, cookie, options);

  test('each has their own Pokédex, and no way to another or to a token', async () => {
    const [ash, may] = [user('of-ash'), user('of-may')];
    expect((await ash.catch('Mew')).id).toBe('ash:1');
    expect((await may.allPokemon()).totalCount).toBe(0);
    const attempts = [
      user('of-may', { trainer: 'ash' }).allPokemon(),
      may.deleteTrainer({ handle: 'ash' }),
      may.allTrainers(),
      may.createInvite(),
      ash.rotateToken(),
      ash.createSignInLink(),
      ash.share(),
    ];
    expect(await Promise.all(attempts.map(refusalOf))).toEqual(Array(7).fill('FORBIDDEN'));

    await may.setVisible({ visible: true });
    await may.acceptTrade((await ash.offerTrade({ to: 'may', give: ['ash:1'], get: [] })).trade);
    expect((await may.allPokemon()).totalCount).toBe(1);
  });

  test('one who may not write reads, and a stranger has only the catalog', async () => {
    const [guest, stranger] = [user('of-a-guest'), user('unknown', { trainer: 'ash' })];
    expect(await guest.caller()).toMatchObject({
      role: 'APP_USER',
      handle: 'ash',
      canWrite: false,
    });
    for (const attempt of [() => guest.catch('Mew'), guest.powerOff, guest.undo])
      expect(await refusalOf(attempt())).toBe('FORBIDDEN');
    expect((await stranger.species({ number: 1 })).name).toBe('Bulbasaur');
    expect(await refusalOf(stranger.trainer())).toBe('UNAUTHENTICATED');
  });

  test('a handle that could be another user’s is the app’s fault', async () => {
    const request = user('of-a-bug').trainer({}, { retry: { attempts: 1 } });
    expect(await refusalOf(request)).toBe('INTERNAL_SERVER_ERROR');
    expect(String(faults)).toContain('lower-case');
  });

  test(
    'a socket is named the same way, and closes when its session ends',
    { tags: 'slow' },
    async () => {
      sessions.set('brief', { trainer: 'brock', canWrite: true });
      const sockets = [
        await openSocket(server().url, {}, { cookie: 'brief' }),
        await openSocket(server().url, { session: 'brief' }),
      ];
      for (const socket of sockets)
        socket.subscribe('subscription { changes(after: 0) { trainer { handle } } }');
      await user('brief').catch('Onix');
      for (const socket of sockets)
        expect((await socket.next()).payload.data.changes.trainer.handle).toBe('brock');
      const other = await openSocket(server().url, { trainer: 'ash' }, { cookie: 'brief' });
      expect(await other.closed).toBe(4403);

      sessions.delete('brief');
      expect(await Promise.all(sockets.map(({ closed }) => closed))).toEqual([4401, 4401]);
    },
  );
});

describe('beside an admin token', () => {
  const adminToken = 'the-admin-token-beside-authenticate';
  const { server } = useServer({ authenticate, adminToken });

  test('the app’s back end still manages trainers', async () => {
    await userOf(server().url, 'of-ash').catch('Mew');
    const admin = collectorAt(server().url, { token: adminToken });
    expect(await admin.deleteTrainer({ handle: 'ash' })).toEqual({ handle: 'ash' });
  });

  test('nobody joins by invite, who could take the handle of a user yet to come', async () => {
    const admin = collectorAt(server().url, { token: adminToken });
    expect(await refusalOf(admin.createInvite())).toBe('FORBIDDEN');
    expect(await refusalOf(admin.join({ invite: 'x', handle: 'may' }))).toBe('FORBIDDEN');
  });

  test('not every site may call with a user’s cookies', async () => {
    const starting = createHandler({ authenticate, adminToken, corsOrigins: ['*'] });
    await expect(starting).rejects.toThrow('must name its origins');
  });
});
