import { expect, test } from 'vitest';
import { refusalOf, useClub } from '../support/club.js';

const { server, withToken, admin, visitor, join } = useClub();
const forTrade = true;

test('the leaderboard ranks the visible, page by page', async () => {
  const catches = { a: ['Mew'], b: ['Mew', 'Onix'], c: ['Onix'], d: ['Abra'], e: [] };
  for (const [handle, names] of Object.entries(catches)) {
    // Being visible brings `e` into being.
    await admin(handle).setVisible({ visible: true });
    for (const name of names) await admin(handle).catch(name, { shiny: handle === 'd' });
  }
  await admin('hidden').catch('Mew');

  const ranks = [];
  for (let after, hasNextPage = true; hasNextPage;) {
    const page = await admin().members({ first: 2, after });
    expect(page.totalCount).toBe(5);
    ranks.push(...page.nodes.map(({ handle, caught, shiny }) => `${handle} ${caught} ${shiny}`));
    ({ hasNextPage, endCursor: after } = page.pageInfo);
  }
  expect(ranks).toEqual(['b 2 0', 'd 1 1', 'a 1 0', 'c 1 0', 'e 0 0']);
  const after = Buffer.from('["members",1e99,"x"]').toString('base64url');
  expect(await refusalOf(admin().members({ after }))).toBe('BAD_USER_INPUT');
});

test("a member's figures are those of their progress, whatever changed them", async () => {
  const ash = await join('Ash');
  const shiny = await ash.catch('Abra', { shiny: true });
  for (const change of [
    () => ash.evolve({ id: shiny.id }),
    () =>
      ash.sight({
        species: { number: 150, name: 'Invented', madeUp: true },
        captured: true,
        shiny: true,
      }),
    () => ash.importFile({ content: 'Species,Shiny\nMew,yes\nOnix,no\n' }),
    () => ash.undo(),
    () => ash.release({ id: shiny.id }),
    () => ash.powerOff().then(() => ash.powerOn()),
    () => ash.forgetSpecies({ number: 63 }),
  ]) {
    await change();
    const { caught, shiny } = (await ash.progress()).overall;
    expect(await ash.member(ash), String(change)).toMatchObject({ caught, shiny });
  }
});

test('whoHas finds the form and gender of a slot, and loads no Pokédex', async () => {
  const [may, hidden, off] = [
    await join('May'),
    await join('Hid', { visible: false }),
    await join('Off'),
  ];
  for (const trainer of [hidden, off]) await trainer.catch('Vulpix', { forTrade });
  await off.powerOff();
  await may.catch('Vulpix', { nickname: 'kept' });
  await may.catch('Vulpix', { nickname: 'seen', forTrade, captured: false });
  await may.catch('Vulpix', { nickname: 'unknown', forTrade, notes: 'private' });
  await may.catch('Alolan Vulpix', { nickname: 'alolan', forTrade, shiny: true, gender: 'FEMALE' });
  await may.catch('Meowstic', { nickname: 'she', forTrade, gender: 'FEMALE' });
  await may.sight({
    species: { number: 38, name: 'Invented', madeUp: true },
    captured: true,
    forTrade,
  });
  await server().restart();

  const who = async (name, rest = {}) =>
    (await admin().whoHas({ species: { name }, ...rest })).map(({ pokemon }) => pokemon.nickname);
  expect(await admin().whoHas({ species: { number: 37 } })).toMatchObject([
    { member: { handle: may.handle }, pokemon: { nickname: 'unknown', notes: null } },
    { pokemon: { id: `${may.handle}:4`, nickname: 'alolan' } },
  ]);
  expect(await who('Alolan Vulpix')).toEqual(['alolan']);
  expect(await who('Vulpix', { form: 'vulpix' })).toEqual(['unknown']);
  expect(await who('Vulpix', { shiny: true })).toEqual(['alolan']);
  expect(await who('Vulpix', { gender: 'MALE' })).toEqual(['unknown']);
  expect(await who('Vulpix', { first: 1 })).toEqual(['unknown']);
  expect(await who('Meowstic', { form: 'F' })).toEqual(['she']);
  expect(await who('Meowstic', { form: 'meowstic' })).toEqual([]);
  expect(await who('Ninetales')).toEqual([]);
  await admin().members();

  const headers = { authorization: `Bearer ${admin().options.token}` };
  const metrics = await (await fetch(`${server().url}/metrics`, { headers })).text();
  // The admin's own, empty one.
  expect(metrics).toMatch(/^pokedex_hydrations_total 1$/m);
});

test("one member's spares do not hide what others have", async () => {
  const trainers = [await join('Ash'), await join('May'), await join('Gary')];
  const inputs = Array(5).fill({ species: { name: 'Magikarp' }, captured: true, forTrade });
  for (const trainer of trainers) await trainer.sightMany({ inputs });
  const offers = await admin().whoHas({ species: { name: 'Magikarp' }, first: 4 });
  expect(new Set(offers.map(({ pokemon }) => pokemon.id)).size).toBe(4);
  expect(new Set(offers.map(({ member }) => member.name)).size).toBe(3);
});

test("a member's boxes can be read and not changed, until they hide", async () => {
  const [ash, may] = [await join('Ash', { visible: false }), await join('May')];
  await may.catch('Mew');
  const boxes = ash.pokedexOf(may.handle);
  expect(await boxes.checklist()).toMatchObject({ filled: 1 });
  expect(await refusalOf(boxes.sight({ species: { number: 1 } }))).toBe('FORBIDDEN');
  expect(await refusalOf(visitor().pokedexOf(may.handle).trainer())).toBe('UNAUTHENTICATED');

  await may.powerOff();
  expect((await may.setVisible({ visible: false })).trainer.visible).toBe(false);
  expect(await refusalOf(boxes.trainer())).toBe('UNKNOWN_MEMBER');
});

test('an invisible trainer is told apart from none in no way', async () => {
  const [ash, hidden] = [await join('Ash'), await join('Hid', { visible: false })];
  const { id } = await ash.catch('Mew');
  const answersAbout = (handle) =>
    Promise.all(
      [
        ash.member({ handle }),
        ash.compare({ handle }),
        ash.pokedexOf(handle).trainer(),
        ash.offerTrade({ to: handle, give: [id], get: [] }),
      ].map((it) => it.catch(({ code, message }) => code + message.replace(handle, ''))),
    );
  expect(await answersAbout(hidden.handle)).toEqual(await answersAbout('nobody'));
});

test('neither a visitor nor a share key sees the members', async () => {
  const ash = await join('Ash');
  const reader = withToken();
  Object.assign(reader.options, await ash.share());
  for (const [caller, code] of [
    [visitor(), 'UNAUTHENTICATED'],
    [reader, 'FORBIDDEN'],
  ]) {
    const attempts = [
      caller.members(),
      caller.member(ash),
      caller.whoHas({ species: { number: 1 } }),
      caller.compare({ handle: ash.handle }),
      caller.trades(),
    ];
    expect(await Promise.all(attempts.map(refusalOf))).toEqual(Array(5).fill(code));
  }
});

test('comparing by handle matches their offers against wishes and a checklist', async () => {
  const [ash, may] = [await join('Ash'), await join('May')];
  await ash.catch('Vulpix');
  await ash.wish('Vulpix', { shiny: true });
  await may.catch('Alolan Vulpix', { nickname: 'alolan', forTrade, game: 'Sword' });
  await may.catch('Vulpix', { nickname: 'shiny', forTrade, shiny: true });
  await may.catch('Mew', { nickname: 'mew', forTrade });
  await may.catch('Onix');
  const { handle } = may;
  const fills = async (choices) =>
    (await ash.compare({ handle, ...choices })).theyCanFill.nodes.map(({ nickname }) => nickname);

  expect(await ash.compare({ handle })).toMatchObject({
    member: { handle },
    theyOffer: { nodes: [{ nickname: 'shiny' }] },
  });
  expect(await fills({})).toEqual(['mew']);
  expect(await fills({ checklist: { slots: 'FORMS' } })).toEqual(['alolan', 'mew']);
  expect(await fills({ checklist: { game: 'sword' } })).toEqual(['alolan']);
  const { checklist } = await ash.saveChecklist({ name: 'Shiny', input: { shiny: true } });
  expect(await fills({ checklistId: checklist.id })).toEqual(['shiny']);
  expect(await refusalOf(ash.compare({ handle, checklistId: 'x' }))).toBe('UNKNOWN_CHECKLIST');
  expect(await refusalOf(ash.compare({}))).toBe('BAD_USER_INPUT');
});
