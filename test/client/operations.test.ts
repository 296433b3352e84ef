import { getOperationAST, parse } from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '../../src/api/schema.js';
import * as generated from '../../src/client/generated/graphql.js';
import * as exported from '../../src/client/index.js';
import { parsedOnce } from '../../src/client/operation.js';
import { useSharedServer } from '../support/pokedex.js';
import { collectorAt } from '../support/typed-client.js';

const { server } = useSharedServer();
const names = (nodes) => nodes.map(({ name }) => name.value ?? name).sort();
const fieldsOf = (type) => Object.values(type.getFields());
const topFieldOf = (query) => getOperationAST(parse(String(query))).selectionSet.selections[0];

test('each query and mutation has a method of its name, which passes on all its arguments', async () => {
  for (const field of [schema.getQueryType(), schema.getMutationType()].flatMap(fieldsOf)) {
    let sent;
    const client = exported.createClient({
      url: server().url,
      trainer: 'nobody',
      async fetch(_url, { body }) {
        sent = topFieldOf(JSON.parse(body).query);
        return Response.json({ data: { [field.name]: 'its value' } });
      },
    });
    expect(client[field.name], `Add ${field.name} to src/client.`).toBeTypeOf('function');
    expect(await client[field.name]({})).toBe('its value');
    expect([sent.name.value, ...names(sent.arguments)]).toEqual([field.name, ...names(field.args)]);
  }
});

test('the one subscription is that of watchChanges', () => {
  expect(names(fieldsOf(schema.getSubscriptionType()))).toEqual(
    names([topFieldOf(generated.ChangesDocument)]),
  );
});

test('each enum that an operation uses can be imported', () => {
  const enums = Object.keys(generated).filter((name) => schema.getType(name));
  expect(enums).toContain('Language');
  expect(Object.keys(exported)).toEqual(expect.arrayContaining(enums));
});

test('the catalog can be read with ready-made operations', async () => {
  const client = collectorAt(server().url);
  expect(await client.move({ name: 'Placaje', language: 'ES' })).toMatchObject({ id: 'tackle' });
  expect(await client.form({ name: 'Alolan Vulpix' })).toMatchObject({ types: ['ICE'] });
  expect((await client.matchup({ types: ['GHOST'] })).immunities).toHaveLength(2);
  expect((await client.allNatures()).nodes).toHaveLength(25);
  expect((await client.gameDex({ id: 'kanto' })).entries.nodes).toHaveLength(151);
  expect(await client.suggest({ term: 'pikac', first: 1 })).toMatchObject([{ name: 'Pikachu' }]);
});

test('so can a collection be changed', async () => {
  const client = collectorAt(server().url);
  await client.sightMany({ inputs: [1, 4].map((number) => ({ species: { number } })) });
  await client.editSpecies({ species: 1, description: 'A seed' });
  await client.forgetSpecies({ number: 4, releasePokemon: true });
  expect((await client.renameTrainer({ name: 'Red' })).trainer.name).toBe('Red');
  expect((await client.progress()).overall.seen).toBe(1);
  expect(await client.activity()).toHaveLength(4);
});

test('a document is parsed once, unless it is a text that holds a file', () => {
  const text = '{ __typename }';
  for (const document of [text, parse(text), generated.SightDocument]) {
    expect(parsedOnce(document)).toBe(parsedOnce(document));
  }
  const long = text.padEnd(50_000);
  expect(parsedOnce(long)).not.toBe(parsedOnce(long));
});
