import { getIntrospectionQuery, getNullableType, isObjectType } from 'graphql';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../../src/api/ide/examples.js';
import { costOf } from '../../src/api/limits/cost.js';
import { LIST_SIZES, WORK } from '../../src/api/limits/estimates.js';
import { QueryCache, type ValidQuery } from '../../src/api/limits/query-cache.js';
import { REQUEST_LIMITS } from '../../src/api/limits/request-limits.js';
import { schema } from '../../src/api/schema.js';
import { useSharedServer } from '../support/pokedex.js';

const { server } = useSharedServer();

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join(' ');

async function refusalOf(query, variables?, trainer = server().as()) {
  const { status, errors } = await trainer.send(query, variables);
  if (!errors) return undefined;
  expect([status, errors[0]?.extensions?.code]).toEqual([400, 'LIMIT_EXCEEDED']);
  return errors[0]?.message;
}

function cost(query, pokemon) {
  const [operation] = (new QueryCache(schema).read(query) as ValidQuery).operations;
  return costOf(operation!.plan, {}, { pokemon, species: 1_025, requestBytes: query.length });
}

describe('the estimates', () => {
  const fields = Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .flatMap((type) =>
      Object.values(type.getFields()).map((field) => ({
        name: `${type.name}.${field.name}`,
        type: getNullableType(field.type),
      })),
    );

  it('name only real fields as heavy', () => {
    const names = ['Query.__schema', ...fields.map(({ name }) => name)];
    expect(names).toEqual(expect.arrayContaining(Object.keys(WORK)));
  });

  it('are no shorter than the lists of the catalog', async () => {
    const count = '(first: 0) { totalCount }';
    const list = '{ __typename }';
    const queries = [
      `{ allSpecies(first: 2000) { nodes { __typename evolvesInto ${list} abilities ${list} eggGroups
        learnset${count} evolutions ${list}
        evolutionChain { __typename species ${list} steps ${list} }
        forms { __typename abilities ${list} learnset${count} evolvesFrom ${list} evolvesInto ${list}
          matchup { __typename weaknesses ${list} resistances ${list} immunities ${list} } } } } }`,
      `{ __typename allMoves(first: 2000) { totalCount nodes { __typename learnedBy${count} learnedByForms${count} evolutions ${list} } }
        allAbilities(first: 2000) { totalCount nodes { __typename species${count} forms${count} } }
        allItems(first: 2000) { totalCount nodes { __typename evolutions ${list} } } allNatures${count} }`,
    ];
    queries.push(
      `{ species(name: "Mew") { forms { __typename learnset(generation: 8, first: 0) { totalCount } } } }`,
    );
    const longest: Record<string, number> = {};
    function measure(value) {
      if (typeof value !== 'object' || value === null) return;
      for (const [key, inner] of Object.entries<{ length?; totalCount? }>(value)) {
        const name = `${value.__typename}.${key}`;
        const length = inner?.totalCount ?? inner?.length;
        if (name in LIST_SIZES) longest[name] = Math.max(longest[name] ?? 0, length);
        measure(inner);
      }
    }
    for (const query of queries) measure((await server().as().send(query)).data);
    expect(Object.keys(longest).length).toBeGreaterThan(20);
    const longer = Object.entries(longest).filter(
      ([name, n]) => n > Number(LIST_SIZES[name]!.most),
    );
    expect(longer).toEqual([]);
  });
});

describe('ordinary use', () => {
  const STATS = 'baseStats { hp attack defense specialAttack specialDefense speed total }';
  const FORMS = `forms { name kind types ${STATS} abilities { hidden ability { name } } }`;
  const CATALOG = `{ allSpecies(first: 2000) { nodes { number name types region entry ${STATS}
    abilities { hidden ability { name description } } ${FORMS} evolvesInto { name }
    evolutions { condition from { name } into { name } }
    pokemon { nodes { id nickname level captured shiny } } } } }`;
  const COLLECTION = `{ allPokemon(first: 2000) { nodes { id nickname level notes form { name }
    species { number name types ${STATS} ${FORMS} } } } }`;

  it.each(
    [CATALOG, COLLECTION, getIntrospectionQuery(), ...EXAMPLES].map((query, n) => [n, query]),
  )('stays under a third of the limit with 20,000 Pokémon: query %i', (_n, query) =>
    expect(cost(query, 20_000)).toBeLessThan(REQUEST_LIMITS.cost / 3),
  );

  it('passes with the fullest Pokédex, and the catalog also without a token', async () => {
    for (const query of [CATALOG, COLLECTION, ...EXAMPLES]) {
      expect(cost(query, 250_000)).toBeLessThan(REQUEST_LIMITS.cost);
    }
    for (const query of [CATALOG, getIntrospectionQuery()]) {
      expect(cost(query, 0)).toBeLessThan(REQUEST_LIMITS.visitorCost / 2);
      expect(await refusalOf(query)).toBeUndefined();
    }
  });
});

describe('a visitor', () => {
  const CARD = 'number name types sprites { front } baseStats { hp attack defense speed }';

  it.each([
    `{ allSpecies(first: 1025) { nodes { ${CARD} evolvesInto { ${CARD} evolvesInto { ${CARD} } } } } }`,
    '{ search(term: "eevee") { species { learnset(first: 500) { nodes { level method move { name type power } } } } } }',
    '{ species(number: 25) { learnset(first: 2000) { nodes { move { learnedBy(first: 5) { nodes { name } } } } } } }',
  ])('may ask %s', (query) => {
    expect(cost(query, 0)).toBeLessThan(REQUEST_LIMITS.visitorCost);
  });

  it.each([
    `{ species(number: 133) { ${'evolvesInto { evolvesFrom { '.repeat(6)} name ${'} } '.repeat(6)} } }`,
    '{ allMoves(first: 1000) { nodes { learnedBy(method: EGG) { totalCount } } } }',
  ])('may not ask %s', (query) => {
    expect(cost(query, 0)).toBeGreaterThan(REQUEST_LIMITS.visitorCost);
  });
});

describe('cost', () => {
  it('lets the fullest Pokédex be exported, but not a large one many times at once', () => {
    expect(cost('{ exportFile }', 250_000)).toBeLessThan(REQUEST_LIMITS.cost);
    const many = `{ ${times(20, (n) => `a${n}: exportFile(format: JSON)`)} }`;
    expect(cost(many, 12_000)).toBeGreaterThan(REQUEST_LIMITS.cost);
  });

  const fanOut = (declaration) => `query (${declaration}) { allPokemon(first: $n) { nodes {
    species { pokemon(first: $n) { nodes { id } } } } } }`;

  it('counts sizes in variables and in their defaults, each time', async () => {
    expect(await refusalOf(fanOut('$n: Int!'), { n: 10 })).toBeUndefined();
    expect(await refusalOf(fanOut('$n: Int!'), { n: 2000 })).toMatch(/may cost at most 2,000,000/);
    expect(await refusalOf(fanOut('$n: Int = 2000'))).toMatch(/cost/);
    expect(await refusalOf(fanOut('$n: Int = 2000'), { n: 10 })).toBeUndefined();
    expect(await refusalOf(fanOut('$n: Int'))).toBeUndefined();
  });

  it('is counted for a GET too', async () => {
    const search = new URLSearchParams({ query: fanOut('$n: Int!'), variables: '{"n":2000}' });
    expect((await fetch(`${server().url}/graphql?${search}`)).status).toBe(400);
  });

  it.each([
    [
      'plain lists',
      `{ species(name: "Unown") { ${'forms { species { '.repeat(6)} name ${'} } '.repeat(6)} } }`,
    ],
    [
      'fragments',
      `{ byType(type: WATER) { ...Moves } } fragment Moves on Species {
        learnset { nodes { move { learnedBy(first: 500) { nodes { name } } } } } }`,
    ],
    [
      'introspection under aliases',
      `{ ${times(200, (n) => `a${n}: __schema { types { fields { name description } } }`)} }`,
    ],
  ])('counts %s', async (_name, query) => {
    expect(await refusalOf(query)).toMatch(/cost/);
  });

  it("is the same for a page in the Pokédex's own order, however many Pokémon there are", () => {
    const query = '{ allPokemon(first: 100) { nodes { id } } }';
    expect(cost(query, 250_000)).toBe(cost(query, 100));
  });

  it('counts heavy fields by the size of the Pokédex, and of the file', async () => {
    const trainer = server().as();
    const content = `Marina\nE;Pikachu;25;Sparks.\n${'P;Pika;5;S\n'.repeat(8_000)}`;
    const imports = (count) => `mutation ($input: ImportInput!) {
      ${times(count, (n) => `a${n}: importFile(input: $input) { added }`)} }`;
    expect(await refusalOf(imports(400), { input: { content } }, trainer)).toMatch(/cost/);
    expect(await refusalOf(imports(1), { input: { content } }, trainer)).toBeUndefined();
    for (const field of ['exportFile', 'allPokemon(orderBy: LEVEL) { totalCount }']) {
      const query = `{ ${times(340, (n) => `a${n}: ${field}`)} }`;
      expect(await refusalOf(query, {}, trainer)).toMatch(/cost/);
      expect(await refusalOf(query)).toBeUndefined();
    }
  });
});

describe('the shape of a query', () => {
  const doubling = times(
    13,
    (n) =>
      `fragment F${n} on Species { a: evolvesFrom { ...F${n + 1} } evolvesFrom { ...F${n + 1} } }`,
  );

  it.each([
    [/500 aliases/, `{ ${times(501, (n) => `a${n}: __typename`)} }`],
    [/characters in an alias/, `{ ${'a'.repeat(101)}: __typename }`],
    [/pairs of repeated/, `{ ${'__typename '.repeat(4_000)} }`],
    [
      /pairs of repeated/,
      `{ __typename } fragment Unused on Query { ${'__typename '.repeat(4_000)} }`,
    ],
    [/pairs of repeated/, `{ ${`species(name: "${'x'.repeat(10_000)}") { name } `.repeat(50)} }`],
    [
      /aliases|fields/,
      `{ species(number: 1) { ...F0 } } ${doubling} fragment F13 on Species { name }`,
    ],
    [/outside its strings/, `{ __typename } ${'# "\n'.repeat(100_000)}`],
  ])('is refused with %s', async (message, query) => {
    expect(await refusalOf(query)).toMatch(message);
  });

  it('may repeat fields across many fragments, as generated clients do', async () => {
    const fragments = times(60, (n) => `fragment F${n} on Species { __typename id name }`);
    const query = `{ species(number: 1) { ${times(60, (n) => `...F${n}`)} } } ${fragments}`;
    expect(await refusalOf(query)).toBeUndefined();
  });
});
