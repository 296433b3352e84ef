import { readFileSync } from 'node:fs';
import { getNamedType, isObjectType } from 'graphql';
import { beforeAll, expect, test } from 'vitest';
import { pageOf } from '../../src/api/paging.js';
import { schema } from '../../src/api/schema.js';
import { createClient } from '../../src/client/index.js';
import { useServer } from '../support/pokedex.js';
import { collectorAt } from '../support/typed-client.js';

const adminToken = 'an-admin-token-that-is-long-enough';
const { server } = useServer({ adminToken, rateLimit: 0 });
const as = (trainer: string) => collectorAt(server().url, { trainer, token: adminToken });
let shareKey: string;

/** The way from Query to an object of each type that has a connection, with 3 items or more. */
const WAYS = {
  Query: () => [],
  Species: () => ['species(number: 25)'],
  Form: () => ['form(name: "Pikachu")'],
  Move: () => ['move(name: "Surf")'],
  Ability: () => ['ability(name: "Static")'],
  GameDex: () => ['gameDex(id: "national")'],
  Progress: () => ['progress'],
  Checklist: () => ['checklist'],
  Comparison: () => [`compare(shareKey: "${shareKey}")`],
  Trainer: () => ['trainer'],
};

const REQUIRED = {
  history: 'list: CAPTURES',
  plan: 'games: ["red"]',
  theyCanFill: 'input: { shiny: true }',
};

const connections = Object.values(schema.getTypeMap())
  .filter(isObjectType)
  .flatMap((type) => Object.values(type.getFields()).map((field) => [type.name, field] as const))
  .filter(([, field]) => getNamedType(field.type).name.endsWith('Connection'))
  .map(([type, field]) => [type, field.name, getNamedType(field.type)] as const);

beforeAll(async () => {
  for (const handle of ['ash', 'may', 'brock']) {
    await as('admin').createTrainer({ handle });
    await as(handle).setVisible({ visible: true });
  }
  for (const trainer of [as('ash'), as('may')]) {
    for (const name of ['Pikachu', 'Mew', 'Onix']) {
      await trainer.catch('Pikachu', { forTrade: true });
      await trainer.wish(name);
    }
  }
  for (const name of ['Abra', 'Ditto', 'Eevee'])
    await as('may').catch(name, { forTrade: true, shiny: true });
  ({ shareKey } = await as('may').share());
});

test.each(connections)('%s.%s pages by its edges', async (parent, name, type) => {
  const nodeFields = Object.values(getNamedType(type.getFields().nodes.type).getFields());
  const [leaf] = nodeFields.filter((field) => !isObjectType(getNamedType(field.type)));
  const node = `{ ${leaf?.name ?? '__typename'} }`;
  async function ask(args: string, client = as('ash')) {
    const way = [...WAYS[parent](), `${name}(${REQUIRED[name] ?? ''} ${args})`];
    const page = `nodes ${node} edges { cursor node ${node} } totalCount
      pageInfo { hasPreviousPage hasNextPage startCursor endCursor }`;
    const query = way.reduceRight((inner, field) => `{ it: ${field} ${inner} }`, `{ ${page} }`);
    return way.reduce((data) => data.it, await client.request(query));
  }

  const { nodes, edges, pageInfo, totalCount } = await ask('first: 3');
  expect(edges.map((edge) => edge.node)).toEqual(nodes);
  expect(pageInfo).toEqual({
    hasPreviousPage: false,
    hasNextPage: totalCount > 3,
    startCursor: edges[0].cursor,
    endCursor: edges[2].cursor,
  });
  expect(await ask(`first: 1, after: "${edges[0].cursor}"`)).toMatchObject({
    edges: [edges[1]],
    pageInfo: { hasPreviousPage: true, hasNextPage: true, startCursor: edges[1].cursor },
  });
  expect(await ask('first: 0')).toMatchObject({ edges: [], pageInfo: { startCursor: null } });
  if (['allTrainers', 'members'].includes(name) || ['Comparison', 'Trainer'].includes(parent))
    return;
  expect((await ask('first: 3', createClient({ url: server().url, shareKey }))).edges).toHaveLength(
    3,
  );
});

test('a cursor is made only when it is asked for', () => {
  const asked = [];
  const keyOf = (item) => (asked.push(item), [item]);
  const page = pageOf(
    { name: 'n', totalCount: 3, keyOf, itemsAfter: () => [1, 2, 3] },
    { first: 3 },
  );
  expect(page.edges.map(({ node }) => node)).toEqual(page.nodes);
  expect(page.edges[1].cursor).toBeTypeOf('string');
  expect(asked).toEqual([2]);
});

test.each([
  ['allMoves', 'move', 'thunderpunch'],
  ['allAbilities', 'ability', 'swiftswim'],
  ['allItems', 'item', 'pokeball'],
  ['allNatures', 'nature', 'bold'],
])('each of %s has an id of its own, which finds it', async (list, field, id) => {
  const data = await as('ash').request(
    `{ all: ${list}(first: 2000) { totalCount nodes { id } } one: ${field}(name: "${id}") { id } }`,
  );
  expect(new Set(data.all.nodes.map((node) => node.id)).size).toBe(data.all.totalCount);
  expect(data.one).toEqual({ id });
});

test('a trainer keeps their id through their first change and a new name', async () => {
  const misty = as('Misty');
  expect(await misty.request('{ trainer { id } }')).toEqual({ trainer: { id: 'misty' } });
  expect(await misty.request('mutation { renameTrainer(name: "M") { trainer { id } } }')).toEqual({
    renameTrainer: { trainer: { id: 'misty' } },
  });
});

test('the Apollo Client example has a paging policy for every connection', () => {
  const cache = new URL('../../examples/consumer/src/apollo/cache.ts', import.meta.url);
  const policies = [...readFileSync(cache, 'utf8').matchAll(/(\w+): [^(\n]*paged\(([^)]*)\)/g)];
  const paged = policies.flatMap(([, type, fields]) =>
    fields.match(/\w+/g).map((field) => `${type}.${field}`),
  );
  expect(paged.sort()).toEqual(connections.map(([type, field]) => `${type}.${field}`).sort());
});
