import { afterAll, describe, expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/catalog.js';
import { SPRITE_ORIGIN, useMediaUrl } from '../../src/catalog/sprites.js';
import { useServer } from '../support/pokedex.js';

const MEDIA = 'https://cdn.example:8443/pokemon';
const { server, newTrainer } = useServer({ mediaUrl: MEDIA });
// The next test file may run in this process.
afterAll(() => useMediaUrl(SPRITE_ORIGIN));

async function ask(query: string, variables?: object, trainer = newTrainer()) {
  const { data, errors } = await trainer.send(query, variables);
  expect(errors).toBeUndefined();
  return data;
}

const codeOf = async (query: string, variables?: object, trainer = newTrainer()) =>
  (await trainer.send(query, variables)).errors?.[0]?.extensions?.code;

describe('learns', () => {
  const stages = async (name: string, move: string, generation?: number) => {
    const { form } = await ask(
      `query ($name: String!, $move: String!, $generation: Int) {
        form(name: $name) { learns(move: $move, generation: $generation) { method form { id } } }
      }`,
      { name, move, generation },
    );
    return [...new Set(form.learns.map((way) => `${way.form.id} ${way.method}`))];
  };

  test.each([
    ['Azumarill', 'Belly Drum', 9, ['azurill EGG']],
    ['Alolan Ninetales', 'Moonblast', 7, ['vulpix-alola EGG']],
    ['Ninetales', 'Moonblast', undefined, []],
    ['Alolan Ninetales', 'Flare Blitz', undefined, []],
    ['Mega Venusaur', 'Petal Dance', 3, []],
    ['Mega Venusaur', 'Ingrain', 7, ['bulbasaur EGG']],
    ['Crobat', 'Bite', 1, []],
    ['Azumarill', 'Bauchtrommel', 6, ['marill EGG']],
  ])('%s, %s, generation %s', async (name, move, generation, expected) => {
    expect(await stages(name, move, generation)).toEqual(expected);
  });

  test('the filter counts earlier stages only when asked', async () => {
    const filter = 'move: "Belly Drum", namePrefix: "Azumarill"';
    expect(
      await ask(`{
        own: allSpecies(filter: { ${filter} }) { totalCount }
        all: allSpecies(filter: { ${filter}, inheritedMoves: true }) { totalCount }
      }`),
    ).toEqual({ own: { totalCount: 0 }, all: { totalCount: 1 } });
  });

  test.each(['move: "Belly Dance"', 'move: "Surf", generation: 10'])('refuses %s', async (args) => {
    expect(await codeOf(`{ species(number: 1) { learns(${args}) { level } } }`)).toBe(
      'BAD_USER_INPUT',
    );
  });
});

test('a move has its target and its long text', async () => {
  expect((await ask('{ move(name: "Earthquake") { target longDescription } }')).move).toEqual({
    target: 'ALL_ADJACENT',
    longDescription: expect.stringContaining('Dig'),
  });
});

test.each([
  ['species(number: 1)', 'learnset', 'species(number: 4)', ''],
  ['form(name: "Vulpix")', 'learnset', 'form(name: "Alolan Vulpix")', ''],
  ['species(number: 1)', 'learnset', 'species(number: 1)', 'generation: 3'],
  ['species(number: 1)', 'pokemon', 'species(number: 4)', ''],
  ['move(name: "Surf")', 'learnedBy', 'move(name: "Surf")', 'method: EVENT'],
  ['move(name: "Surf")', 'learnedByForms', 'move(name: "Surf")', 'generation: 1'],
  ['ability(name: "Static")', 'forms', 'ability(name: "Levitate")', ''],
])('a cursor of %s { %s } is refused by %s %s', async (owner, field, other, args) => {
  const ash = newTrainer();
  await ash.sight('Bulbasaur');
  const page = (parent: string, more = '') =>
    `query ($after: String) {
      it: ${parent} { list: ${field}(first: 1, after: $after ${more}) { pageInfo { endCursor } } }
    }`;
  const after = (await ask(page(owner), {}, ash)).it.list.pageInfo.endCursor;
  expect(await codeOf(page(owner), { after }, ash)).toBeUndefined();
  expect(await codeOf(page(other, args), { after }, ash)).toBe('BAD_USER_INPUT');
});

test('an evolution that is named as the catalog names it keeps a known form known', async () => {
  const steps = loadCatalog()
    .all.filter(({ forms, evolvesInto }) =>
      [forms, ...evolvesInto.map((next) => next.forms)].some(({ length }) => length > 1),
    )
    .flatMap(({ forms }) => forms.flatMap(({ evolvesInto }) => evolvesInto));
  const ash = newTrainer();
  const { sightMany } = await ask(
    'mutation ($inputs: [SightInput!]!) { sightMany(inputs: $inputs) { pokemon { id } } }',
    {
      inputs: steps.map(({ from }) => ({
        species: { number: from.species.number },
        form: from.id,
        captured: true,
      })),
    },
    ash,
  );
  const fields = steps.map(
    ({ into }, at) =>
      `e${at}: evolve(input: { id: "${sightMany.pokemon[at].id}", into: { name: "${into.name}" } }) { pokemon { form { id } } }`,
  );
  const evolved = await ask(`mutation { ${fields.slice(0, 100).join(' ')} }`, {}, ash);
  for (let at = 100; at < fields.length; at += 100) {
    Object.assign(
      evolved,
      await ask(`mutation { ${fields.slice(at, at + 100).join(' ')} }`, {}, ash),
    );
  }
  const unknown = steps.filter(({ into }, at) => evolved[`e${at}`].pokemon.form?.id !== into.id);
  // These are also the plain names of species whose look goes unsaid.
  expect(unknown.map(({ into }) => into.id)).toEqual([
    'dudunsparce',
    'vivillon',
    'alcremie',
    'maushold',
  ]);
});

test('suggest says what matched', async () => {
  expect(
    await ask('{ suggest(term: "Glur", kinds: [SPECIES], first: 1) { name matched } }'),
  ).toEqual({ suggest: [{ name: 'Charizard', matched: 'Glurak' }] });
  expect(await codeOf('{ suggest(term: "a", first: -1) { name } }')).toBe('BAD_USER_INPUT');
});

describe('randomSpecies', () => {
  const RANDOM = `query ($filter: SpeciesFilter, $seed: String) {
    randomSpecies(filter: $filter, seed: $seed) { number }
  }`;
  const pick = async (variables: object, trainer = newTrainer()) =>
    (await ask(RANDOM, variables, trainer)).randomSpecies?.number;

  test('a seed always picks the same one, and other seeds others', async () => {
    const picks = () => Promise.all(['', 'a', 'b', '2024-03-02'].map((seed) => pick({ seed })));
    const first = await picks();
    expect(await picks()).toEqual(first);
    expect(new Set(first).size).toBe(4);
  });

  test("keeps to the filter and the trainer's record", async () => {
    const ash = newTrainer();
    expect(await pick({ filter: { scope: 'CAUGHT' } }, ash)).toBeUndefined();
    await ash.sight('Mew');
    expect(await pick({ filter: { scope: 'CAUGHT' } }, ash)).toBe(151);
    expect(await pick({ filter: { types: ['FIRE', 'WATER'] } })).toBe(721);
  });

  test('with no seed it is never cached, even once the shortcut knows the query', async () => {
    const ash = newTrainer();
    for (let times = 0; times < 5; times++) await pick({ seed: 'a' }, ash);
    const picks = [];
    for (let times = 0; times < 30; times++) picks.push(await pick({}, ash));
    expect(new Set(picks.slice(10)).size).toBeGreaterThan(10);

    const { status, headers } = await fetch(
      `${server().url}/graphql?query={randomSpecies{number}}`,
      { headers: { 'x-trainer': 'ash' } },
    );
    expect([status, headers.get('cache-control'), headers.get('etag')]).toEqual([
      200,
      'no-store',
      null,
    ]);
  });
});

test("pictures, cries and the tracker's policy follow the operator's copy", async () => {
  const { species } = await ask(
    '{ species(number: 25) { cry sprites { front animated artwork } } }',
  );
  expect(species).toEqual({
    cry: `${MEDIA}/audio/cries/pikachu.mp3`,
    sprites: {
      front: `${MEDIA}/sprites/gen5/pikachu.png`,
      animated: `${MEDIA}/sprites/ani/pikachu.gif`,
      artwork: `${MEDIA}/sprites/home-centered/pikachu.png`,
    },
  });
  const policy = (await fetch(server().url)).headers.get('content-security-policy');
  expect(policy).toMatch(/img-src 'self' https:\/\/cdn\.example:8443(;|$)/);
});
