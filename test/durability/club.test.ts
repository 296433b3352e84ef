import { describe, expect, test, vi } from 'vitest';
import { refusalOf } from '../support/club.js';
import { TEST_DATABASE_URL } from '../support/database.js';
import { collectorAt } from '../support/typed-client.js';
import { ADMIN_TOKEN, eventually, twoInstances } from './two-instances.js';

const at = ({ url }, options = {}) => collectorAt(url, { trainer: undefined, ...options });
const actingAs = (instance, trainer) => at(instance, { token: ADMIN_TOKEN, trainer });
const owners = async (sql, nickname) =>
  (
    await sql.query(
      'SELECT handle FROM pokemon JOIN trainer ON trainer.id = trainer_id WHERE nickname = $1',
      [nickname],
    )
  ).rows.map(({ handle }) => handle);

describe.runIf(TEST_DATABASE_URL)('a club on two instances', () => {
  test('a raced link or handle is had once, and an ended device is ended on both', async () => {
    const { one, other, sql } = await twoInstances();
    const race = (attempt) =>
      Promise.all([one, other, one, other].map((it) => attempt(at(it)).catch(() => [])));
    const { secret: invite } = await actingAs(one, 'oak').createInvite();
    const joined = (await race((it) => it.join({ invite, handle: 'ash' }))).flat();
    expect(joined).toHaveLength(1);

    const ash = at(one, joined[0]);
    Object.assign(ash.options, { trainer: 'ash' });
    for (let round = 0; round < 10; round++) {
      const { secret } = await ash.createSignInLink();
      const signedIn = (await race((it) => it.signIn({ secret }))).flat();
      expect(signedIn).toHaveLength(1);
      const laptop = at(other, signedIn[0]);
      const { id } = (await laptop.devices()).at(-1);
      if (round % 2) await ash.endDevice({ id });
      else
        await sql.query('DELETE FROM device WHERE added_at = (SELECT max(added_at) FROM device)');
      await eventually(() => refusalOf(laptop.trainer())).toBe('UNAUTHENTICATED');
    }
    expect(await at(other, { token: joined[0].token }).devices()).toHaveLength(1);
  });

  test('of two who accept one Pokémon as its offer is withdrawn, one has it', async () => {
    const { one, other, sql } = await twoInstances();
    const [ash, may, gary] = [actingAs(one, 'ash'), actingAs(other, 'may'), actingAs(one, 'gary')];
    for (const trainer of [may, gary]) await trainer.setVisible({ visible: true });
    for (let round = 0; round < 15; round++) {
      const give = [(await ash.catch('Kadabra', { nickname: `k${round}` })).id];
      const toMay = (await ash.offerTrade({ to: 'may', give, get: [] })).trade;
      const toGary = (await ash.offerTrade({ to: 'gary', give, get: [] })).trade;
      const [byMay, byGary, cancelled] = await Promise.all(
        [may.acceptTrade(toMay), gary.acceptTrade(toGary), ash.cancelTrade(toMay)].map(refusalOf),
      );
      expect([byMay, byGary].filter((it) => it === 'allowed')).toHaveLength(1);
      expect([byMay, cancelled].filter((it) => it === 'allowed')).toHaveLength(1);
      expect(await owners(sql, `k${round}`)).toEqual([byMay === 'allowed' ? 'may' : 'gary']);
    }
  });

  test.each(['REPLY_LOST', 'COMMIT_LOST', 'COMMIT_LATE'] as const)(
    '%s: a trade is answered, and made once for both',
    async (fault) => {
      const { one, other, proxy, sql } = await twoInstances();
      const [ash, may] = [actingAs(one, 'ash'), actingAs(one, 'may')];
      await may.setVisible({ visible: true });
      const give = [(await ash.catch('Kadabra', { nickname: 'his' })).id];
      const get = [(await may.catch('Onix', { nickname: 'hers' })).id];
      const onCut = vi.fn();
      const once = { retry: { attempts: 1 } };
      proxy.failNextCommit(fault, onCut);
      const { trade } = await ash.offerTrade({ to: 'may', give, get }, once);
      proxy.failNextCommit(fault, onCut);
      await may.acceptTrade(trade, once);

      expect(onCut).toHaveBeenCalledTimes(2);
      expect([await owners(sql, 'his'), await owners(sql, 'hers')]).toEqual([['may'], ['ash']]);
      for (const instance of [one, other]) {
        expect(await actingAs(instance, 'ash').trades()).toMatchObject([
          { received: [{ nickname: 'hers' }] },
        ]);
        expect(await actingAs(instance, 'may').member({ handle: 'may' })).toMatchObject({
          caught: 2,
        });
      }
    },
  );
});
