import { expect, test } from 'vitest';
import { useSharedServer } from '../support/pokedex.js';
import { collectorAt } from '../support/typed-client.js';

const { server } = useSharedServer();
const newCollector = () => collectorAt(server().url);
const nameOf = ({ form, species, gender }) =>
  [form?.id ?? species.name, gender].filter(Boolean).join(' ');
const slotsOf = async (ash, input, filled?) =>
  (await ash.checklist({ input, filled })).slots.nodes.map(nameOf);

test('slots follow their dex, in boxes of 5 rows and 6 columns', async () => {
  const paldea = await newCollector().checklist({ input: { dex: 'paldea' } });
  expect(paldea).toMatchObject({ id: null, total: 400, filled: 0, boxes: 14 });
  const places = [0, 6, 29, 30, 399].map((at) => paldea.slots.nodes[at]);
  expect(places).toMatchObject([
    { number: 1, species: { name: 'Sprigatito' }, form: null, box: 1, row: 1, column: 1 },
    { number: 7, box: 1, row: 2, column: 1 },
    { box: 1, row: 5, column: 6 },
    { box: 2, row: 1, column: 1 },
    { number: 400, species: { name: 'Miraidon' }, box: 14, row: 2, column: 4 },
  ]);
});

test('only forms that can be kept have a slot, and only what can be shiny a shiny one', async () => {
  const ash = newCollector();
  const all = await ash.checklist({ input: { slots: 'FORMS_AND_GENDERS' } });
  expect(all.slots.pageInfo.hasNextPage).toBe(false);
  const of = (name) => all.slots.nodes.filter((it) => it.species.name === name).map(nameOf);
  expect(of('Venusaur')).toEqual(['venusaur MALE', 'venusaur FEMALE']);
  expect(of('Charizard')).toEqual(['charizard']);
  expect(of('Meowstic')).toEqual(['meowstic', 'meowstic-f']);
  expect(of('Alcremie')).toHaveLength(63);
  expect(await slotsOf(ash, {})).toHaveLength(1025);
  const shiny = await slotsOf(ash, { shiny: true });
  expect(shiny).toContain('Mew');
  expect(shiny).not.toContain('Victini');
});

test('one Pokémon counts in every checklist that it fits, and moves on when it evolves', async () => {
  const ash = newCollector();
  const { id } = await ash.catch('Alolan Vulpix', { shiny: true, game: 'Sun' });
  await ash.catch('Pikachu', { captured: false });
  const fitting = [{}, { shiny: true }, { game: 'sun' }, { slots: 'FORMS', shiny: true }];
  const filled = () => Promise.all(fitting.map((input) => slotsOf(ash, input, true)));
  expect(await filled()).toEqual([['Vulpix'], ['Vulpix'], ['Vulpix'], ['vulpix-alola']]);
  expect(await slotsOf(ash, { game: 'Moon' }, true)).toEqual([]);
  expect((await ash.checklist({ input: { slots: 'FORMS' } })).reachable).toMatchObject([
    { slot: { form: { id: 'ninetales-alola' } }, from: { name: 'Vulpix' } },
  ]);

  await ash.evolve({ id });
  expect((await filled()).flat()).toEqual([...Array(3).fill('Ninetales'), 'ninetales-alola']);
  await ash.release({ id });
  expect((await filled()).flat()).toEqual([]);
});

test('what is not known fills the first slot, and a passing form that of the form it keeps', async () => {
  const ash = newCollector();
  await ash.catch('Pikachu');
  await ash.catch('Mega Venusaur', { gender: 'FEMALE' });
  await ash.catch('Meowstic', { gender: 'FEMALE' });
  await ash.sight({ species: { number: 7, name: 'Invented', madeUp: true }, captured: true });
  expect(await slotsOf(ash, { slots: 'FORMS_AND_GENDERS' }, true)).toEqual([
    'venusaur FEMALE',
    'pikachu MALE',
    'meowstic-f',
  ]);
});

test('a page of what is missing goes on from its cursor while slots fill', async () => {
  const ash = newCollector();
  const page = async (after?) => (await ash.checklist({ filled: false, first: 2, after })).slots;
  const { endCursor } = (await page()).pageInfo;
  await ash.catch('Bulbasaur');
  await ash.catch('Venusaur');
  expect((await page(endCursor)).nodes.map(nameOf)).toEqual(['Charmander', 'Charmeleon']);
  await expect(ash.checklist({ input: { dex: 'paldea' }, after: endCursor })).rejects.toThrow(
    'this same list',
  );
});

test('a checklist is saved, renamed, deleted and undone, and is only its own trainer’s', async () => {
  const ash = newCollector();
  const input = { dex: 'paldea', shiny: true, game: ' Violet ' };
  const { id } = (await ash.saveChecklist({ name: 'Mine', input })).checklist;
  await ash.renameChecklist({ id, name: 'Shinies' });
  expect(await newCollector().checklist({ id })).toBeNull();
  await ash.deleteChecklist({ id });
  expect(await ash.checklists()).toEqual([]);
  await expect(ash.renameChecklist({ id, name: 'Gone' })).rejects.toThrow('no checklist');
  await expect(ash.saveChecklist({ name: ' ', input })).rejects.toThrow('not be empty');
  await expect(ash.saveChecklist({ name: 'x', input: { dex: 'orre' } })).rejects.toThrow('paldea');
  await ash.undo();
  await ash.powerOff();
  await ash.powerOn();
  expect(await ash.checklists()).toMatchObject([{ id, name: 'Shinies', game: 'Violet' }]);
  expect((await ash.summaries()).slice(0, 4)).toEqual([
    'Saved the checklist "Mine"',
    'Renamed the checklist "Mine" to "Shinies"',
    'Deleted the checklist "Shinies"',
    'Undid: Deleted the checklist "Shinies"',
  ]);
});

test('a saved checklist whose dex this catalog lacks is kept, and says so', async () => {
  const [ash, may] = [newCollector(), newCollector()];
  await ash.saveChecklist({ name: 'Far', input: { dex: 'paldea' } });
  const content = (await ash.exportFile({ format: 'JSON' })).replace('paldea', 'orre');
  expect(await may.importFile({ content })).toMatchObject({ checklistsAdded: 1 });
  const [{ id, ...saved }] = await may.checklists();
  expect(saved).toMatchObject({ dex: null, total: 0, problem: expect.stringContaining('"orre"') });
  await may.saveChecklist({ id, name: 'Farther', input: { dex: 'orre' } });
  await expect(may.exportChecklist({ id })).rejects.toThrow('no dex "orre"');
  expect(await may.exportFile({ format: 'JSON' })).toContain('"name":"Farther","dex":"orre"');
});

test.each([{}, { dex: 'paldea', slots: 'FORMS_AND_GENDERS', shiny: true, game: '=1+1' }])(
  'the CSV of the checklist %o imports as the same slots',
  async (input) => {
    const [ash, may] = [newCollector(), newCollector()];
    const facts = { shiny: true, game: '=1+1', gender: 'FEMALE' } as const;
    for (const name of ['Pikachu', 'Paldean Wooper', 'Fuecoco']) await ash.catch(name, facts);
    const { csv } = await ash.exportChecklist({ input });
    expect(csv).not.toMatch(/,=/);
    expect(await may.importFile({ content: csv })).toMatchObject({ added: 3, warnings: [] });
    const anyGame = { ...input, game: null };
    expect(await slotsOf(may, anyGame, true)).toEqual(await slotsOf(ash, input, true));

    const missing = (await ash.exportChecklist({ input, filled: false })).csv;
    expect(missing.split('\n')).toHaveLength(csv.split('\n').length - 3);
    expect(await may.importFile({ content: missing })).toMatchObject({ added: 0 });
  },
);

test('a wish is met while an owned Pokémon fits it, and shows on its slots', async () => {
  const ash = newCollector();
  await ash.wish('Alolan Vulpix');
  await ash.wish('Eevee', { shiny: true });
  expect(await ash.wish('Eevee', { shiny: true })).toMatchObject({ madeRevision: false });
  expect((await ash.species({ name: 'Eevee' })).seen).toBe(false);
  const wanted = async (input) =>
    (await ash.checklist({ input })).slots.nodes.filter((slot) => slot.wanted).map(nameOf);
  expect(await wanted({})).toEqual(['Vulpix']);
  expect(await wanted({ slots: 'FORMS' })).toEqual(['vulpix-alola']);
  expect(await wanted({ shiny: true })).toEqual(['Eevee']);

  const met = async () => (await ash.wishes({ met: true })).nodes.map(nameOf);
  await ash.catch('Vulpix');
  await ash.catch('Eevee');
  expect(await met()).toEqual([]);
  const { id } = await ash.catch('Alolan Vulpix', { shiny: true });
  expect(await met()).toEqual(['vulpix-alola']);
  await ash.evolve({ id });
  expect(await met()).toEqual([]);

  await ash.setWish({ input: { species: { number: 37 }, form: 'Alolan' }, wanted: false });
  expect((await ash.wishes()).nodes.map(nameOf)).toEqual(['Eevee']);
  expect((await ash.summaries()).at(-1)).toBe('Stopped wishing for Vulpix-Alola');
  await expect(ash.wish('Vulpix', { form: 'Hisuian' })).rejects.toThrow('no form of Vulpix');
});

test('a plain checklist’s CSV does not deny the shiny Pokémon that fills a slot', async () => {
  const ash = newCollector();
  await ash.catch('Eevee', { shiny: true });
  const { csv } = await ash.exportChecklist({ input: { dex: 'kanto' } });
  expect(await ash.importFile({ content: csv })).toMatchObject({ added: 0, changed: 0 });
});
