import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { movableClock } from '../support/clock.js';
import { refusalOf, useClub } from '../support/club.js';
import { useSharedServer } from '../support/pokedex.js';
import { openSocket } from '../support/socket.js';
import { collectorAt } from '../support/typed-client.js';

function skipMinutes(minutes: number) {
  vi.useFakeTimers({
    toFake: ['Date'],
    now: Date.now() + 60_000 * minutes,
    shouldAdvanceTime: true,
  });
  onTestFinished(() => void vi.useRealTimers());
}

describe('with tokens', () => {
  const { server, withToken, admin, visitor, join } = useClub();
  const addDevice = async (trainer, device = 'Laptop') => {
    const { secret } = await trainer.createSignInLink();
    return withToken((await visitor().signIn({ secret, device })).token);
  };

  test('an invite lets several in, invisible, until it is ended', async () => {
    const { secret: invite, id } = await admin().createInvite();
    const { trainer, token } = await visitor().join({ invite, handle: 'Misty', name: 'Misty W.' });
    await visitor().join({ invite, handle: 'brock' });
    expect(trainer).toMatchObject({ handle: 'misty', name: 'Misty W.', visible: false });
    expect(await withToken(token).caller()).toEqual({
      role: 'TRAINER',
      handle: 'misty',
      trainerExists: true,
      canWrite: true,
    });
    for (const handle of ['MISTY', 'default', 'scratch'])
      expect(await refusalOf(visitor().join({ invite, handle }))).toBe('HANDLE_TAKEN');
    expect(await refusalOf(visitor().join({ invite, handle: 'a b' }))).toBe('BAD_HANDLE');
    expect(await admin().invites()).toContainEqual(expect.objectContaining({ id, uses: 2 }));

    expect(await admin().endInvite({ id })).toEqual({ ended: true });
    expect(await admin().endInvite({ id })).toEqual({ ended: false });
    // Not even which handles are taken.
    for (const handle of ['gary', 'misty'])
      expect(await refusalOf(visitor().join({ invite, handle }))).toBe('UNKNOWN_INVITE');
    expect((await withToken(token).trainer()).handle).toBe('misty');
  });

  test('only the admin invites, or makes a link for another', async () => {
    const [ash, may] = [await join('Ash'), await join('May')];
    for (const [caller, code] of [
      [ash, 'FORBIDDEN'],
      [visitor(), 'UNAUTHENTICATED'],
    ]) {
      const attempts = [
        caller.createInvite(),
        caller.invites(),
        caller.endInvite({ id: 'x' }),
        caller.createSignInLink({ handle: may.handle }),
      ];
      expect(await Promise.all(attempts.map(refusalOf))).toEqual(Array(4).fill(code));
    }
    const [{ id }] = await may.devices();
    expect(await ash.endDevice({ id })).toEqual({ ended: false });
    expect(await refusalOf(admin().createSignInLink({ handle: 'nobody' }))).toBe('UNKNOWN_TRAINER');
    expect(await refusalOf(admin().createInvite({ days: 91 }))).toBe('OUT_OF_RANGE');
    expect(await admin().caller()).toMatchObject({ role: 'ADMIN', trainerExists: false });
  });

  test('a link works once, and no secret passes for another kind', async () => {
    const ash = await join('Ash');
    const { secret } = await ash.createSignInLink();
    const { secret: invite } = await admin().createInvite();
    for (const wrong of [invite, ash.token])
      expect(await refusalOf(visitor().signIn({ secret: wrong }))).toBe('UNKNOWN_SIGN_IN_LINK');
    expect(await refusalOf(visitor().join({ invite: secret, handle: 'x' }))).toBe('UNKNOWN_INVITE');
    expect(await refusalOf(withToken(secret).trainer())).toBe('UNAUTHENTICATED');
    const device = 'x'.repeat(101);
    expect(await refusalOf(visitor().signIn({ secret, device }))).toBe('TOO_LONG');

    const race = Array.from({ length: 5 }, () => refusalOf(visitor().signIn({ secret })));
    expect((await Promise.all(race)).sort()).toEqual([
      ...Array(4).fill('UNKNOWN_SIGN_IN_LINK'),
      'allowed',
    ]);
    expect(await ash.devices()).toHaveLength(2);
  });

  test('a caller may bring its own token, but not a malformed one or one in use', async () => {
    const { secret: invite } = await admin().createInvite();
    const token = `pdx_${randomBytes(32).toString('base64url')}`;
    await visitor().join({ invite, handle: 'own', token });
    const { secret } = await withToken(token).createSignInLink();
    const another = await admin().createTrainer({ handle: 'another' });
    for (const wrong of ['pdx_short', token, another.token]) {
      expect(await refusalOf(visitor().signIn({ secret, token: wrong }))).toBe('BAD_USER_INPUT');
      expect(await refusalOf(visitor().join({ invite, handle: 'twin', token: wrong }))).toBe(
        'BAD_USER_INPUT',
      );
    }
    expect(await visitor().signIn({ secret })).toMatchObject({ handle: 'own' });
  });

  test('links and invites expire', async () => {
    const ash = await join('Ash');
    const own = await ash.createSignInLink();
    const recoveries = [
      await admin().createSignInLink({ handle: ash.handle }),
      await admin().createSignInLink({ handle: ash.handle }),
    ];
    const { secret: invite, id } = await admin().createInvite({ days: 1 });
    const signIn = ({ secret }) => refusalOf(visitor().signIn({ secret }));

    skipMinutes(16);
    expect([await signIn(own), await signIn(recoveries[0])]).toEqual([
      'UNKNOWN_SIGN_IN_LINK',
      'allowed',
    ]);
    skipMinutes(24 * 60);
    expect(await signIn(recoveries[1])).toBe('UNKNOWN_SIGN_IN_LINK');
    expect(await refusalOf(visitor().join({ invite, handle: 'late' }))).toBe('UNKNOWN_INVITE');
    expect((await admin().invites()).map((it) => it.id)).not.toContain(id);
  });

  test('ending a lost device closes its socket, ends its links and keeps the others', async () => {
    const phone = await join('Ash');
    const laptop = await addDevice(phone);
    const socket = await openSocket(server().url, { token: phone.token });
    const { secret } = await phone.createSignInLink();
    const devices = await laptop.devices();
    expect(devices).toMatchObject([
      { name: 'Phone', current: false },
      { name: 'Laptop', current: true },
    ]);

    expect(await laptop.endDevice({ id: devices[0].id })).toEqual({ ended: true });
    expect(await refusalOf(phone.trainer())).toBe('UNAUTHENTICATED');
    expect(await socket.closed).toBe(4401);
    expect(await refusalOf(visitor().signIn({ secret }))).toBe('UNKNOWN_SIGN_IN_LINK');
    expect(await laptop.devices()).toEqual([devices[1]]);
  });

  test.each([
    ['at once', 0, 'createSignInLink { secret }'],
    ['at once', 0, 'rotateToken { token }'],
    ['at once', 0, 'share { shareKey }'],
    ['slowly', 1_500, 'sight(input: { species: { number: 1 } }) { revision }'],
  ])(
    'a device that is ended in mid-request, sent %s (%i ms), cannot %s',
    async (_, delay, field) => {
      const skip = movableClock();
      const phone = await join('Ash');
      const laptop = await addDevice(phone);
      const headers = {
        authorization: `Bearer ${phone.token}`,
        'content-type': 'application/json',
        expect: '100-continue',
      };
      const held = request(`${server().url}/graphql`, { method: 'POST', headers });
      await once(held, 'continue');
      await laptop.endDevice({ id: (await phone.devices())[0].id });
      skip(delay);
      const [response] = await once(
        held.end(JSON.stringify({ query: `mutation { ${field} }` })),
        'response',
      );
      expect((await json(response)).errors).toMatchObject([
        { extensions: { code: 'UNAUTHENTICATED' } },
      ]);
    },
  );

  test('one who signs out can still use the link that they made', async () => {
    const ash = await join('Ash');
    const { secret } = await ash.createSignInLink();
    await ash.endDevice({ id: (await ash.devices())[0].id });
    expect(await visitor().signIn({ secret })).toMatchObject({ handle: ash.handle });
  });

  test('the token of createTrainer is a device, and rotateToken ends every other', async () => {
    const first = withToken((await admin().createTrainer({ handle: 'oak' })).token);
    const laptop = await addDevice(first);
    const [device] = await first.devices();
    expect(device).toMatchObject({ name: null, addedAt: null, current: true });
    await laptop.endDevice({ id: device.id });
    expect(await refusalOf(first.trainer())).toBe('UNAUTHENTICATED');
    const { nodes } = await admin().allTrainers();
    expect(nodes.find(({ handle }) => handle === 'oak')).toMatchObject({ hasToken: true });

    const { secret } = await laptop.createSignInLink();
    const rotated = withToken((await admin().rotateToken({ handle: 'oak' })).token);
    expect(await refusalOf(laptop.trainer())).toBe('UNAUTHENTICATED');
    expect(await refusalOf(visitor().signIn({ secret }))).toBe('UNKNOWN_SIGN_IN_LINK');
    expect(await rotated.devices()).toHaveLength(1);
  });

  test('devices and unused links are bounded, and a refused link is not used up', async () => {
    const ash = await join('Ash');
    for (let added = 1; added < 50; added++) await addDevice(ash);
    const links = [];
    while (links.length < 11) links.push(await ash.createSignInLink());
    expect(await refusalOf(visitor().signIn(links[0]))).toBe('UNKNOWN_SIGN_IN_LINK');
    expect(await refusalOf(visitor().signIn(links[1]))).toBe('TOO_MANY_DEVICES');
    await ash.endDevice({ id: (await ash.devices())[0].id });
    expect(await refusalOf(visitor().signIn(links[1]))).toBe('allowed');
  });
});

describe('with the rate limit', () => {
  const { server, admin, visitor } = useClub({ rateLimit: 100 });

  test('each guess of one request counts, and a right one then waits too', async () => {
    const skip = movableClock();
    const { secret: invite } = await admin().createInvite();
    const guesses = Array.from({ length: 30 }, (_, n) => `g${n}: signIn(secret: "${n}") { token }`);
    const { errors } = await server()
      .as()
      .send(`mutation { ${guesses.join(' ')} }`);
    const codes = errors.map(({ extensions }) => extensions.code);
    expect(codes.slice(0, 20)).toEqual(Array(20).fill('BAD_USER_INPUT'));
    expect(errors.at(-1).extensions).toEqual({
      code: 'LIMIT_EXCEEDED',
      retryAfter: expect.any(Number),
    });

    const join = () => visitor().join({ invite, handle: 'ash' }, { retry: { attempts: 1 } });
    expect(await refusalOf(join())).toBe('LIMIT_EXCEEDED');
    skip(10_000);
    expect(await refusalOf(join())).toBe('allowed');
  });
});

describe('without tokens', () => {
  const { server } = useSharedServer();

  test('there is nothing to sign in to', async () => {
    const owner = collectorAt(server().url);
    const attempts = [
      owner.createInvite(),
      owner.createSignInLink(),
      owner.devices(),
      owner.join({ invite: 'x', handle: 'x' }),
      owner.signIn({ secret: 'x' }),
    ];
    expect(await Promise.all(attempts.map(refusalOf))).toEqual(Array(5).fill('FORBIDDEN'));
  });
});
