import { expect, test } from 'vitest';
import { graphql } from '../generated/index.js';
import { AllPokemon, OnePokemon, OneSpecies } from '../support/operations.js';
import { lines, names, nicknames, useServer } from '../support/pokedex.js';

const { newTrainer } = useServer();

const Lists = graphql(`
  query Lists($scope: Scope!) {
    byType(type: FIRE, scope: $scope) {
      name
    }
    byRegion(region: HISUI, scope: $scope) {
      name
    }
  }
`);
const Search = graphql(`
  query Search($term: String!, $scope: Scope! = ALL) {
    search(term: $term, scope: $scope) {
      kind
      species {
        name
      }
    }
  }
`);
const SpeciesPage = graphql(`
  query SpeciesPage($filter: SpeciesFilter, $first: Int!, $after: String) {
    allSpecies(filter: $filter, first: $first, after: $after) {
      totalCount
      nodes {
        id
        name
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

test('species finds one that was never seen', async () => {
  expect(await newTrainer().species(248)).toEqual({
    id: '248',
    number: 248,
    name: 'Tyranitar',
    official: true,
    types: ['ROCK', 'DARK'],
    region: 'JOHTO',
    entry: 'ROCK/DARK - JOHTO',
    description: null,
    seen: false,
    caught: false,
    pokemon: { totalCount: 0, nodes: [] },
  });
});

test.each([
  [{ name: ' mr mime' }, 'Mr. Mime'],
  [{ name: 'FLABEBE' }, 'Flabébé'],
  [{ name: 'Farfetch’d' }, "Farfetch'd"],
  [{ name: 'nidoran m' }, 'Nidoran♂'],
  [{ name: '#025' }, 'Pikachu'],
  [{ name: 'Pikachu', number: 25 }, 'Pikachu'],
  [{ name: 'Pikachu', number: 26 }, undefined],
  [{ name: 'Pikachuu' }, undefined],
  [{ name: '\0' }, undefined],
  [{ number: 1026 }, undefined],
  [{ number: 0 }, undefined],
])('species(%j) is %s', async (variables, name) => {
  expect((await newTrainer().run(OneSpecies, variables)).species?.name).toBe(name);
});

test('species and pokemon say what they need', async () => {
  const ash = newTrainer();
  expect(await ash.refuse(OneSpecies)).toEqual({
    code: 'BAD_USER_INPUT',
    message: 'Expected a number or a name, but got neither.',
  });
  expect(await ash.refuse(OnePokemon, { nickname: 'Sparky' })).toEqual({
    code: 'BAD_USER_INPUT',
    message: 'Expected either "id", or "species" and "nickname", but got "nickname".',
  });
});

test('lists cover the catalog unless a scope narrows them', async () => {
  const ash = newTrainer();
  await ash.sight('Kleavor', { captured: false });
  await ash.sight('Houndour');
  await ash.sight('Charmander', { captured: false });
  const lists = async (scope) =>
    Object.values(await ash.run(Lists, { scope })).map((list) => names(list as []));

  const [fire, hisui] = await lists('ALL');
  expect(fire).toHaveLength(81);
  expect(hisui).toEqual([
    'Wyrdeer',
    'Kleavor',
    'Ursaluna',
    'Basculegion',
    'Sneasler',
    'Overqwil',
    'Enamorus',
  ]);
  expect(await lists('SEEN')).toEqual([['Charmander', 'Houndour'], ['Kleavor']]);
  expect(await lists('CAUGHT')).toEqual([['Houndour'], []]);
  expect(await lists('MISSING')).toEqual([fire!.filter((name) => name !== 'Houndour'), hisui]);
});

test.each([
  ['charizard', 'SPECIES', 1],
  ['006', 'SPECIES', 1],
  ['Hisui', 'REGION', 7],
  ['fire', 'TYPE', 81],
  ['NEVER GONNA GIVE YOU UP', 'NONE', 0],
  ['', 'NONE', 0],
])('search(%j) is a %s with %i species', async (term, kind, count) => {
  const { search } = await newTrainer().run(Search, { term });
  expect([search.kind, search.species.length]).toEqual([kind, count]);
});

test('a made-up species hides nothing of the catalog, except in species(number:)', async () => {
  const ash = newTrainer();
  await ash.sight({ number: 90, name: 'Gatobús', madeUp: true });
  await ash.sight({ number: 5000, name: 'Dragón', madeUp: true });
  await ash.sight({ number: 5001, name: 'Pikachu', madeUp: true });
  const byName = async (name) => (await ash.run(OneSpecies, { name })).species;
  const search = async (term, scope?) => (await ash.run(Search, { term, scope })).search;

  expect(await ash.species(90)).toMatchObject({
    name: 'Gatobús',
    official: false,
    types: [],
    entry: null,
    seen: true,
  });
  expect(await byName('gatobus')).toEqual(await ash.species(90));
  expect(await byName('Shellder')).toMatchObject({
    number: 90,
    official: true,
    seen: false,
    pokemon: { totalCount: 0 },
  });
  expect(await byName('Pikachu')).toMatchObject({ number: 25 });
  expect(names((await search('90')).species)).toEqual(['Shellder']);
  expect(names((await search('90', 'SEEN')).species)).toEqual(['Gatobús']);
  expect(names((await search('Kanto')).species)).toContain('Shellder');
  expect((await search('Dragón')).kind).toBe('TYPE');
});

test('paging gives every species once, also across two that share a number', async () => {
  const ash = newTrainer();
  await ash.sight({ number: 100, name: 'Bolita', madeUp: true });
  const ids = new Set();
  for (let after, hasNextPage = true; hasNextPage;) {
    const { allSpecies } = await ash.run(SpeciesPage, { first: 100, after });
    for (const { id } of allSpecies.nodes) ids.add(id);
    expect(allSpecies.totalCount).toBe(1026);
    ({ endCursor: after, hasNextPage } = allSpecies.pageInfo);
  }
  expect(ids.size).toBe(1026);
});

test('a filter needs all of its conditions', async () => {
  const filter = { types: ['FLYING', 'FIRE'], region: 'KANTO' } as const;
  const { allSpecies } = await newTrainer().run(SpeciesPage, { filter, first: 9 });
  expect(names(allSpecies.nodes)).toEqual(['Charizard', 'Moltres']);
});

test('a cursor holds its place while Pokémon are added before it', async () => {
  const ash = newTrainer();
  await ash.import(
    lines('Ash', 'E;Eevee;133;-', 'P;c;1;S', 'E;Pikachu;25;-', 'P;a;1;S', 'P;b;1;S'),
  );
  const first = (await ash.run(AllPokemon, { first: 1 })).allPokemon;
  await ash.sight('Bulbasaur');
  const rest = (await ash.run(AllPokemon, { after: first.pageInfo.endCursor })).allPokemon;

  expect(nicknames([...first.nodes, ...rest.nodes])).toEqual(['a', 'b', 'c']);
  expect([first.pageInfo.hasNextPage, rest.pageInfo.hasNextPage]).toEqual([true, false]);
  expect((await ash.refuse(SpeciesPage, { first: 1, after: first.pageInfo.endCursor })).code).toBe(
    'BAD_USER_INPUT',
  );
});

test.each([
  [{ first: -1 }, 'BAD_USER_INPUT'],
  [{ first: 2001 }, 'LIMIT_EXCEEDED'],
  [{ after: 'nonsense' }, 'BAD_USER_INPUT'],
])('the page %j is %s', async (variables, code) => {
  expect((await newTrainer().refuse(AllPokemon, variables)).code).toBe(code);
});

test('a nickname prefers the exact spelling, then any case, then the oldest', async () => {
  const ash = newTrainer();
  for (const [level, nickname] of ['chispa', 'Chispa', 'Chispa', null].entries()) {
    await ash.sight('Pikachu', { nickname, level: level + 1 });
  }
  const levelOf = async (nickname) =>
    (await ash.run(OnePokemon, { species: 25, nickname })).pokemon?.level;

  expect(await Promise.all(['Chispa', 'chispa', 'CHISPA', 'pikachu', 'Chis'].map(levelOf))).toEqual(
    [2, 1, 1, 4, undefined],
  );
});

test('trainers are kept apart, and a handle matches in any case', async () => {
  const [misty, brock] = [newTrainer('Misty'), newTrainer('brock')];
  const { pokemon } = await misty.sight('Staryu');
  await brock.sight('Onix');

  expect((await newTrainer('MISTY').run(OnePokemon, { id: pokemon.id })).pokemon).toEqual(pokemon);
  expect((await brock.run(OnePokemon, { id: pokemon.id })).pokemon).toBeNull();
  expect(await brock.species(120)).toMatchObject({ seen: false });
});
