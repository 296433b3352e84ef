import { describe, expect, test } from 'vitest';
import { createClient } from '../../src/client/index.js';
import { graphql } from '../generated/index.js';
import * as operations from '../support/operations.js';
import { useServer } from '../support/pokedex.js';

const ADMIN = 'an-admin-token-that-is-long-enough';

const Create = graphql(`
  mutation CreateTrainer($handle: String!, $name: String) {
    createTrainer(handle: $handle, name: $name) {
      token
      trainer {
        handle
        name
        revision
      }
    }
  }
`);
const Rotate = graphql(`
  mutation RotateToken($handle: String) {
    rotateToken(handle: $handle) {
      token
    }
  }
`);
const Delete = graphql(`
  mutation DeleteTrainer($handle: String!) {
    deleteTrainer(handle: $handle) {
      handle
    }
  }
`);
const List = graphql(`
  query ListTrainers($first: Int! = 50, $after: String) {
    allTrainers(first: $first, after: $after) {
      nodes {
        handle
        hasToken
      }
      pageInfo {
        endCursor
      }
    }
  }
`);

const codeOf = (request) =>
  request.then(
    () => 'allowed',
    ({ code }) => code,
  );
const pikachu = { species: { name: 'Pikachu' }, nickname: 'Secret', captured: true };

describe('with tokens', () => {
  const { server } = useServer({ adminToken: ADMIN, rateLimit: 0 });
  const as = (token?: string, trainer?: string) =>
    createClient({ url: server().url, token, trainer });
  const create = async (handle) =>
    (await as(ADMIN).request(Create, { handle })).createTrainer.token;

  test("a trainer's token is bound to that trainer, and the admin's acts as any", async () => {
    const { token, trainer } = (
      await as(ADMIN).request(Create, { handle: 'Misty', name: 'Misty W.' })
    ).createTrainer;
    const other = await create('brock');
    const { pokemon } = await as(token).sight(pikachu);
    await as(other).sight({ species: { name: 'Onix' } });

    expect(trainer).toEqual({ handle: 'misty', name: 'Misty W.', revision: 0 });
    expect(await as(ADMIN, 'misty').pokemon({ id: pokemon.id })).toEqual(pokemon);
    expect(await as(token, 'MISTY').pokemon({ id: pokemon.id })).toEqual(pokemon);
    expect(await as(other).pokemon({ id: pokemon.id })).toBeNull();
    expect(await codeOf(as(other).release({ id: pokemon.id }))).toBe('UNKNOWN_POKEMON');
    expect(await codeOf(as(other, 'misty').trainer())).toBe('FORBIDDEN');
    for (const [operation, variables] of [
      [Create, { handle: 'x' }],
      [Rotate, { handle: 'misty' }],
      [Delete, { handle: 'misty' }],
      [List, {}],
    ]) {
      expect(await codeOf(as(other).request(operation, variables))).toBe('FORBIDDEN');
      expect(await codeOf(as().request(operation, variables))).toBe('UNAUTHENTICATED');
    }
  });

  test('a visitor reads the catalog as through an empty Pokédex, and nothing else', async () => {
    for (const handle of ['default', 'visitor']) await as(ADMIN, handle).sight(pikachu);
    const visitor = as(undefined, 'default');

    expect((await visitor.request(operations.OneSpecies, { number: 25 })).species).toMatchObject({
      name: 'Pikachu',
      seen: false,
      pokemon: { totalCount: 0 },
    });
    expect(await visitor.byType({ type: 'ELECTRIC', scope: 'SEEN' })).toEqual([]);
    const attempts = [
      visitor.trainer(),
      visitor.allPokemon(),
      visitor.exportFile(),
      visitor.sight(pikachu),
      visitor.powerOff(),
      visitor.undo(),
      visitor.importFile({ content: 'Ash\n' }),
      as('pdx_wrong').species({ number: 1 }),
    ];
    expect(new Set(await Promise.all(attempts.map(codeOf)))).toEqual(new Set(['UNAUTHENTICATED']));
  });

  test('rotating revokes the old token at once', async () => {
    const old = await create('gary');
    const { token } = (await as(old).request(Rotate)).rotateToken;
    expect(await codeOf(as(old).trainer())).toBe('UNAUTHENTICATED');
    expect((await as(token).trainer()).handle).toBe('gary');
    expect(await codeOf(as(ADMIN).request(Create, { handle: 'GARY' }))).toBe('BAD_USER_INPUT');
    expect(await codeOf(as(ADMIN).request(Rotate, { handle: 'nobody' }))).toBe('UNKNOWN_TRAINER');
  });

  test("a handle that is deleted and used again is a new trainer's", async () => {
    const old = await create('jessie');
    await as(old).sight(pikachu);
    await as(ADMIN).request(Delete, { handle: 'jessie' });
    const fresh = await create('jessie');

    expect(await codeOf(as(old).trainer())).toBe('UNAUTHENTICATED');
    expect(await as(fresh).exportFile()).toBe('jessie\n');
    await server().restart();
    expect(await as(fresh).exportFile()).toBe('jessie\n');
  });
});

describe('without tokens', () => {
  const { newTrainer } = useServer();

  test('trainers can be listed and deleted, but get no token', async () => {
    const owner = newTrainer('reads-only');
    for (const handle of ['b', 'a', 'c']) await newTrainer(handle).sight('Mew');
    await owner.run(Delete, { handle: 'b' });

    const first = (await owner.run(List, { first: 1 })).allTrainers;
    const rest = (await owner.run(List, { after: first.pageInfo.endCursor })).allTrainers;
    expect([...first.nodes, ...rest.nodes]).toEqual([
      { handle: 'a', hasToken: false },
      { handle: 'c', hasToken: false },
    ]);
    expect(await owner.refuse(Create, { handle: 'd' })).toEqual({
      code: 'FORBIDDEN',
      message: expect.stringContaining('POKEDEX_ADMIN_TOKEN'),
    });
  });
});
