import { appendFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { watchChanges } from '../../src/client/live.js';
import { refusalOf, useClub } from '../support/club.js';

const { server, admin, join } = useClub();
const nicknamesOf = async (trainer) => (await trainer.allPokemon()).nodes.map((it) => it.nickname);

/** Ash has offered May his Pokémon for hers. */
async function offered(his = 'Kadabra', hers = 'Onix', details = {}) {
  const [ash, may] = [await join('Ash'), await join('May')];
  const [mine, theirs] = [await ash.catch(his, details), await may.catch(hers)];
  const offer = { to: may.handle, give: [mine.id], get: [theirs.id] };
  const { trade } = await ash.offerTrade(offer);
  return { ash, may, mine, theirs, offer, id: trade.id };
}

test('accepting moves both sides, with their details but nothing private', async () => {
  const details = {
    shiny: true,
    level: 30,
    ball: 'Moon Ball',
    notes: 'mine',
    tags: ['x'],
    forTrade: true,
  };
  const { ash, may, mine, id } = await offered('Kadabra', 'Onix', details);
  expect(await may.trades({ open: true })).toMatchObject([
    {
      id,
      incoming: true,
      outdated: false,
      from: { name: 'Ash' },
      give: [{ id: mine.id, notes: null }],
    },
  ]);
  expect(await refusalOf(ash.acceptTrade({ id }))).toBe('FORBIDDEN');

  const { trade } = await may.acceptTrade({ id });
  const arrived = {
    ...mine,
    id: `${may.handle}:2`,
    notes: null,
    tags: [],
    forTrade: false,
    originalTrainer: 'Ash',
  };
  expect(trade).toMatchObject({ state: 'ACCEPTED', received: [arrived] });
  await server().restart();
  expect((await admin(may.handle).allPokemon()).nodes).toEqual([arrived]);
  expect(await nicknamesOf(admin(ash.handle))).toEqual(['Onix']);
  expect(await admin().member(ash)).toMatchObject({ caught: 2, shiny: 0 });
  expect(await admin().member(may)).toMatchObject({ caught: 2, shiny: 1 });

  const back = { to: ash.handle, give: [arrived.id], get: [] };
  const gift = (await admin(may.handle).offerTrade(back)).trade;
  expect((await admin(ash.handle).acceptTrade(gift)).trade.received).toMatchObject([
    { originalTrainer: 'Ash' },
  ]);
});

test('each turn of a trade arrives live, and is in the activity of both', async () => {
  const { ash, may, offer, id } = await offered();
  const changes = watchChanges(may, { after: 1 });
  expect((await changes.next()).value).toMatchObject({ trade: { id, state: 'OPEN' } });
  await ash.cancelTrade({ id });
  expect((await changes.next()).value).toMatchObject({ trade: { id, state: 'WITHDRAWN' } });
  await changes.return();
  expect((await may.cancelTrade((await ash.offerTrade(offer)).trade)).trade.state).toBe('DECLINED');
  await may.acceptTrade((await ash.offerTrade(offer)).trade);

  const deeds = async (trainer, terms) => {
    const summaries = (await trainer.summaries()).slice(1);
    return summaries.map((summary) => summary.replace(terms, '…'));
  };
  expect(await deeds(ash, '; giving Kadabra; getting Onix')).toEqual([
    'Offered a trade to May…',
    'Cancelled a trade with May…',
    'Offered a trade to May…',
    'A trade was cancelled by May…',
    'Offered a trade to May…',
    'Traded with May…',
  ]);
  expect(await deeds(may, '; giving Onix; getting Kadabra')).toEqual([
    'Got an offer from Ash…',
    'A trade was cancelled by Ash…',
    'Got an offer from Ash…',
    'Cancelled a trade with Ash…',
    'Got an offer from Ash…',
    'Traded with Ash…',
  ]);
});

test('undo passes over an offer, and stops at a trade', async () => {
  const { ash, may, id } = await offered();
  await ash.catch('Mew');
  await ash.offerTrade({ to: may.handle, give: [], get: [`${may.handle}:1`] });
  expect((await ash.undo()).undone).toMatchObject({ summary: 'Captured Mew' });
  await may.acceptTrade({ id });
  await may.catch('Abra');
  expect((await may.undo()).undone).toMatchObject({ summary: 'Captured Abra' });
  for (const trainer of [ash, may]) {
    expect((await trainer.undo()).undone).toBeNull();
    await expect(trainer.undo({ revision: 1 })).rejects.toMatchObject({
      extensions: { isUndone: false, isFinal: true },
    });
  }
  expect([await nicknamesOf(ash), await nicknamesOf(may)]).toEqual([['Onix'], ['Kadabra']]);
});

test.each([
  ['edited', ({ ash, mine }) => ash.editPokemon({ id: mine.id, level: 2 })],
  ['given a note', ({ ash, mine }) => ash.editPokemon({ id: mine.id, notes: 'Keep it' })],
  ['evolved', ({ ash, mine }) => ash.evolve({ id: mine.id })],
  ['undone', ({ ash }) => ash.undo()],
  ['released by the other', ({ may, theirs }) => may.release({ id: theirs.id })],
  ['traded', async ({ ash, may, offer }) => may.acceptTrade((await ash.offerTrade(offer)).trade)],
])('an offer fails, and moves nothing, once a Pokémon is %s', async (_, change) => {
  const scene = await offered();
  const { ash, may, id } = scene;
  await change(scene);
  const before = [await nicknamesOf(ash), await nicknamesOf(may)];
  expect(await refusalOf(may.acceptTrade({ id }))).toBe('TRADE_CHANGED');
  expect([await nicknamesOf(ash), await nicknamesOf(may)]).toEqual(before);
  expect([(await ash.trade({ id })).outdated, (await may.trade({ id })).outdated]).toEqual([
    true,
    true,
  ]);
});

test('an offer with fingerprints is of the Pokémon as they were read, or is refused', async () => {
  const { ash, may, mine, theirs, offer } = await offered();
  await may.editPokemon({ id: theirs.id, forTrade: true });
  const { own, whoHas } = await ash.request(
    `{ own: pokemon(id: "${mine.id}") { fingerprint } whoHas(species: { name: "Onix" }) { pokemon { id fingerprint } } }`,
  );
  const seen = whoHas.find(({ pokemon }) => pokemon.id === theirs.id).pokemon;
  const asRead = { ...offer, fingerprints: [own.fingerprint, seen.fingerprint] };
  expect(await refusalOf(ash.offerTrade(asRead))).toBe('allowed');
  expect(await refusalOf(ash.offerTrade({ ...offer, fingerprints: [] }))).toBe('BAD_USER_INPUT');
  await may.editPokemon({ id: theirs.id, level: 5 });
  expect(await refusalOf(ash.offerTrade(asRead))).toBe('TRADE_CHANGED');
});

test('a retry gets the first answer, and a closed trade stays closed', async () => {
  const { ash, may, offer } = await offered();
  const offering = { ...offer, idempotencyKey: 'offer' };
  const first = await ash.offerTrade(offering);
  const accepting = { id: first.trade.id, idempotencyKey: 'accept' };
  const [one, other] = await Promise.all([may.acceptTrade(accepting), may.acceptTrade(accepting)]);
  expect(other).toEqual(one);
  await may.setVisible({ visible: false });
  expect(await ash.offerTrade(offering)).toMatchObject({
    revision: first.revision,
    trade: { id: first.trade.id },
  });
  expect(await refusalOf(may.acceptTrade(first.trade))).toBe('TRADE_CLOSED');
  expect(await refusalOf(ash.cancelTrade(first.trade))).toBe('TRADE_CLOSED');
  expect(await nicknamesOf(may)).toEqual(['Kadabra']);
});

test('a third trainer can neither see nor touch a trade, which goes with a deleted trainer', async () => {
  const { ash, may, id } = await offered();
  const gary = await join('Gary');
  expect([await gary.trade({ id }), await gary.trade({ id: 'no uuid' })]).toEqual([null, null]);
  expect(await refusalOf(gary.acceptTrade({ id }))).toBe('UNKNOWN_TRADE');
  expect(await refusalOf(gary.cancelTrade({ id }))).toBe('UNKNOWN_TRADE');
  await admin().deleteTrainer(ash);
  expect(await may.trades()).toEqual([]);
});

test('a Pokédex that is off trades nothing, and a cancelled offer spares the edits to its file', async () => {
  const { ash, may, offer, id } = await offered();
  await ash.powerOff();
  expect(await refusalOf(may.acceptTrade({ id }))).toBe('OTHER_POWERED_OFF');
  expect(await refusalOf(may.offerTrade({ to: ash.handle, give: offer.get, get: [] }))).toBe(
    'OTHER_POWERED_OFF',
  );
  await appendFile(`${server().dataDir}/trainers/${ash.handle}/pokedex.txt`, 'P;Added;5;S\n');
  await may.cancelTrade({ id });
  await ash.powerOn();
  expect(await nicknamesOf(ash)).toEqual(['Kadabra', 'Added']);
});

test('a trade evolution is offered to both until it is taken, and may need the right partner', async () => {
  const evolutionsOf = async (trainer, id) =>
    (await trainer.trade({ id })).evolutions.map(({ evolution }) => evolution.into.name);
  const { ash, may, id } = await offered('Kadabra', 'Karrablast');
  expect(await evolutionsOf(may, id)).toEqual([]);
  const { trade } = await may.acceptTrade({ id });
  expect([await evolutionsOf(may, id), await evolutionsOf(ash, id)]).toEqual([['Alakazam'], []]);
  await may.evolve({ id: trade.received[0].id });
  expect(await evolutionsOf(may, id)).toEqual([]);

  const pair = await offered('Shelmet', 'Karrablast');
  await pair.may.acceptTrade(pair);
  expect(await evolutionsOf(pair.ash, pair.id)).toEqual(['Escavalier']);
});

test('a made-up species travels without its description, unless its number is taken', async () => {
  const [ash, may, gary] = [await join('Ash'), await join('May'), await join('Gary')];
  const species = { number: 90, name: 'Gatobús', madeUp: true, description: 'private' };
  const { pokemon } = await ash.sight({ species, captured: true });
  await ash.editSpecies({ species: 90, types: ['GHOST'] });
  await gary.catch('Shellder');
  const gift = { give: [pokemon.id], get: [] };
  expect(await refusalOf(ash.offerTrade({ to: gary.handle, ...gift }))).toBe('SPECIES_CONFLICT');
  const { trade } = await may.acceptTrade(
    (await ash.offerTrade({ to: may.handle, ...gift })).trade,
  );
  expect(trade.give).toMatchObject([{ nickname: 'Gatobús' }]);
  expect(await may.species({ number: 90 })).toMatchObject({
    name: 'Gatobús',
    types: ['GHOST'],
    description: null,
  });
});

test('an offer must hold captured Pokémon of the right trainers, and not too many', async () => {
  const { ash, mine, theirs, offer } = await offered();
  const seen = await ash.catch('Mew', { captured: false });
  for (const [wrong, refusal] of [
    [{ give: [], get: [] }, 'BAD_USER_INPUT'],
    [{ to: ash.handle }, 'BAD_USER_INPUT'],
    [{ give: [theirs.id] }, 'UNKNOWN_POKEMON'],
    [{ get: [mine.id] }, 'UNKNOWN_POKEMON'],
    [{ give: [seen.id] }, 'NOT_CAPTURED'],
    [{ give: Array(31).fill(mine.id) }, 'TOO_MANY'],
  ])
    expect(await refusalOf(ash.offerTrade({ ...offer, ...wrong }))).toBe(refusal);
  const twice = await ash.offerTrade({ ...offer, give: [mine.id, mine.id] });
  expect(twice.trade.give).toHaveLength(1);
});

test(
  'open offers are bounded on both sides, and closed ones are pruned',
  { tags: 'slow' },
  async () => {
    const may = await join('May');
    const ask = { to: may.handle, give: [], get: [(await may.catch('Mew')).id] };
    const askers = await Promise.all([...'abcdef'].map((name) => join(name)));
    for (let times = 0; times < 101; times++)
      await may.cancelTrade((await askers[0].offerTrade(ask)).trade);
    expect(await may.trades({ open: false })).toHaveLength(100);

    for (const asker of askers.slice(0, 5)) {
      const race = Array.from({ length: 21 }, () => refusalOf(asker.offerTrade(ask)));
      expect((await Promise.all(race)).filter((it) => it !== 'allowed')).toEqual([
        'TOO_MANY_OFFERS',
      ]);
    }
    await expect(askers[5].offerTrade(ask)).rejects.toThrow('100 offers waiting');
  },
);
