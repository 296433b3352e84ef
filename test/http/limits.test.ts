import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { getIntrospectionQuery } from 'graphql';
import { describe, expect, it } from 'vitest';
import { MEGABYTE, REQUEST_LIMITS } from '../../src/api/limits/request-limits.js';
import { LIMITS } from '../../src/domain/limits.js';
import { refusalOf } from '../support/raw-request.js';
import { useSharedServer } from '../support/pokedex.js';

const { server } = useSharedServer();

const TOO_LARGE = { status: 413, code: 'LIMIT_EXCEEDED' };
const IMPORT = 'mutation ($input: ImportInput!) { importFile(input: $input) { added } }';

function openPost(headers = {}) {
  return request(`${server().url}/graphql`, {
    method: 'POST',
    agent: false,
    headers: { 'content-type': 'application/json', ...headers },
  });
}

async function refusalTo(post) {
  const [response] = await once(post, 'response');
  return refusalOf({ status: response.statusCode, body: await buffer(response) });
}

async function codesOf(query) {
  return (await server().as().send(query)).errors?.map((error) => error.extensions?.code);
}

describe('the body', () => {
  it.each(['content', 'base64'])(
    'has room for the largest file as %s',
    { tags: 'slow' },
    async (field) => {
      const file = Buffer.alloc(LIMITS.fileBytes, `${' '.repeat(999)}\n`);
      file.write('Marina\nE;Pikachu;25;Sparks.\nP;Pikante;39;S\n');
      const text = file.toString(field === 'base64' ? 'base64' : 'utf8');
      expect(
        await server()
          .as()
          .send(IMPORT, { input: { [field]: text, dryRun: true } }),
      ).toEqual({
        status: 200,
        data: { importFile: { added: 1 } },
      });
    },
  );

  it('is refused on its Content-Length, before any of it is sent', async () => {
    const post = openPost({ 'content-length': REQUEST_LIMITS.bodyBytes + 1 });
    post.flushHeaders();
    expect(await refusalTo(post)).toMatchObject(TOO_LARGE);
  });

  it('is refused while it streams, without waiting for its end', { tags: 'slow' }, async () => {
    const post = openPost();
    const chunk = Buffer.alloc(MEGABYTE, ' ');
    for (let sent = 0; sent <= REQUEST_LIMITS.bodyBytes; sent += MEGABYTE) post.write(chunk);
    expect(await refusalTo(post)).toMatchObject(TOO_LARGE);
  });

  it('is refused in a way that reaches a client which sends it whole', async () => {
    const response = await fetch(`${server().url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: Buffer.alloc(REQUEST_LIMITS.bodyBytes + 1),
    });
    const body = Buffer.from(await response.arrayBuffer());
    expect(refusalOf({ status: response.status, body })).toMatchObject(TOO_LARGE);
  });

  it('may be large only in its strings', async () => {
    const ask = (padding) => server().as().send('{ __typename }', { padding });
    expect((await ask(Array(400_000).fill({}))).status).toBe(413);
    expect((await ask('"{},\\'.repeat(400_000))).status).toBe(200);
  });
});

describe('a query', () => {
  const nest = (levels, inner) =>
    `${'evolvesFrom { '.repeat(levels)}${inner}${' }'.repeat(levels)}`;
  const ofDepth = (depth) => `{ species(number: 26) { ${nest(depth - 2, 'name')} } }`;

  it('may be 15 fields deep, and no more', async () => {
    expect(await codesOf(ofDepth(15))).toBeUndefined();
    expect(await codesOf(ofDepth(16))).toEqual(['LIMIT_EXCEEDED']);
  });

  it('may ask for the whole schema', async () => {
    expect(await codesOf(getIntrospectionQuery())).toBeUndefined();
  });

  it('is as deep as its fragments, even ones that double at each step', async () => {
    const fragments = Array.from(
      { length: 60 },
      (_, n) => `fragment F${n} on Species { ${nest(1, `...F${n + 1} ...F${n + 1}`)} }`,
    );
    const query = `{ species(number: 26) { ...F0 } } fragment F60 on Species { name }`;
    const { errors } = await server()
      .as()
      .send([query, ...fragments].join('\n'));
    expect(errors).toMatchObject([{ message: expect.stringContaining('this one is 62') }]);
  });

  it('is told of a fragment that spreads itself', async () => {
    const query = `{ species(number: 26) { ...F } } fragment F on Species { ${nest(1, '...F')} }`;
    expect(await codesOf(query)).toEqual(['GRAPHQL_VALIDATION_FAILED']);
  });

  it.each([
    ['nested fields', ofDepth(100_000)],
    ['nested lists', `{ species(number: ${'['.repeat(4_900)}`],
    ['tokens', `{ ${'__typename '.repeat(REQUEST_LIMITS.queryTokens)} }`],
  ])('is refused for too many %s', async (_name, query) => {
    expect(await codesOf(query)).toEqual(['LIMIT_EXCEEDED']);
  });

  it('has its errors located only up to 2,000 lines', async () => {
    const errorAfter = async (lines) =>
      (
        await server()
          .as()
          .send(`${'\n'.repeat(lines)}{ nothing }`)
      ).errors?.[0];
    expect((await errorAfter(1_999))?.locations).toEqual([{ line: 2_000, column: 3 }]);
    expect(await errorAfter(2_000)).toEqual({
      message: expect.stringContaining('"nothing"'),
      extensions: { code: 'GRAPHQL_VALIDATION_FAILED' },
    });
  });

  it('may hold a whole pokedex.txt as a block string', async () => {
    const lines = Array.from({ length: 20_000 }, (_, n) => `P;{"Pika" #${n};5;S`);
    const content = ['Marina', 'E;Pikachu;25;Sparks.', ...lines].join('\n');
    const query = `mutation { importFile(input: { dryRun: true, content: """\n${content}\n""" }) { added } }`;
    expect((await server().as().send(query)).data).toEqual({ importFile: { added: 20_000 } });
  });
});

describe('the shape of a query', () => {
  const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join(' ');
  const messageOf = async (query) => (await server().as().send(query)).errors?.[0]?.message;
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
    expect(await messageOf(query)).toMatch(message);
  });

  it('may repeat fields across many fragments, as generated clients do', async () => {
    const fragments = times(60, (n) => `fragment F${n} on Species { __typename id name }`);
    const query = `{ species(number: 1) { ${times(60, (n) => `...F${n}`)} } } ${fragments}`;
    expect(await messageOf(query)).toBeUndefined();
  });
});
