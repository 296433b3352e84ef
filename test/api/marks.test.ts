import { expect, test } from 'vitest';
import { useSharedServer } from '../support/pokedex.js';
import { collectorAt } from '../support/typed-client.js';

const { server } = useSharedServer();

function newMarker() {
  const ash = collectorAt(server().url);
  return Object.assign(ash, {
    mark: (as, ...slots) =>
      ash.markSlots({
        inputs: slots.map(({ name, ...rest }) => ({ species: { name }, as, ...rest })),
      }),
    held: async () => (await ash.allPokemon()).nodes,
  });
}

test('a mark captures the one that was sighted, and adds nothing to a slot that is filled', async () => {
  const ash = newMarker();
  await ash.catch('Pikachu', { captured: false, nickname: 'Sparky' });
  const female = { name: 'Pikachu', form: 'pikachu', gender: 'FEMALE' };
  await ash.mark('CAUGHT', { name: 'Pikachu' }, female, female);
  expect(await ash.held()).toMatchObject([
    { nickname: 'Sparky', captured: true },
    { gender: 'FEMALE' },
  ]);
  expect(await ash.mark('SEEN', { name: 'Pikachu' })).toMatchObject({ madeRevision: false });
});

test("a mark of one game's checklist passes over the Pokémon of other games", async () => {
  const ash = newMarker();
  await ash.catch('Mew', { game: 'Red' });
  await ash.mark('CAUGHT', { name: 'Mew', game: 'red' }, { name: 'Mew', game: 'Blue' });
  await ash.mark('NONE', { name: 'Mew', game: 'RED' });
  expect(await ash.held()).toMatchObject([{ game: 'Blue' }]);
});

test('clearing takes off a plain mark with its species, and keeps what holds more', async () => {
  const ash = newMarker();
  await ash.mark('CAUGHT', { name: 'Mew' }, { name: 'Abra' }, { name: 'Abra', shiny: true });
  await ash.catch('Onix', { level: 9 });
  await ash.evolve({ id: (await ash.catch('Pidgey')).id });
  const slots = ['Mew', 'Abra', 'Onix', 'Pidgey', 'Pidgeotto'].map((name) => ({ name }));
  expect(await ash.mark('NONE', ...slots)).toMatchObject({ kept: 3 });
  expect(await ash.species({ name: 'Mew' })).toMatchObject({ seen: false });
  expect(await ash.species({ name: 'Pidgey' })).toMatchObject({ caught: true });
  await ash.mark('NONE', { name: 'Abra', shiny: true });
  expect((await ash.held()).map(({ nickname, shiny }) => nickname + (shiny ? '*' : ''))).toEqual([
    'Pidgeotto',
    'Abra',
    'Onix',
  ]);
  expect((await ash.summaries()).slice(-2)).toEqual(['Unmarked Mew', 'Unmarked shiny Abra']);
});

test('a history is paged, and exactly the entries that were shown are taken', async () => {
  const ash = newMarker();
  await ash.mark('CAUGHT', { name: 'Mew' }, { name: 'Abra' }, { name: 'Onix' });
  const page = async (after?) =>
    (
      await ash.request(
        'query ($after: String) { trainer { history(list: CAPTURES, first: 2, after: $after) { totalCount nodes { id nickname } pageInfo { endCursor } } } }',
        { after },
      )
    ).trainer.history;
  const shown = await page();
  expect(shown).toMatchObject({
    totalCount: 3,
    nodes: [{ nickname: 'Onix' }, { nickname: 'Abra' }],
  });
  expect((await page(shown.pageInfo.endCursor)).nodes).toMatchObject([{ nickname: 'Mew' }]);
  await ash.catch('Zubat');
  await ash.takeRecentCaptures({ ids: shown.nodes.map(({ id }) => id) });
  expect((await page()).nodes).toMatchObject([{ nickname: 'Zubat' }, { nickname: 'Mew' }]);
});
