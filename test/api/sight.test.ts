import { expect, test } from 'vitest';
import { graphql } from '../generated/index.js';
import { History, Sight } from '../support/operations.js';
import { nicknames, useSharedServer } from '../support/pokedex.js';

const { newTrainer, server } = useSharedServer();

const TakeCaptures = graphql(`
  mutation TakeCaptures($first: Int) {
    taken: takeRecentCaptures(first: $first) {
      entries {
        nickname
      }
      remaining
      revision
    }
  }
`);
const TakeSightings = graphql(`
  mutation TakeSightings($first: Int) {
    taken: takeRecentSightings(first: $first) {
      entries {
        nickname
      }
      remaining
      revision
    }
  }
`);

test('the first sighting registers the species, and later ones add only the Pokémon', async () => {
  const ash = newTrainer();
  const first = await ash.sight(
    { name: 'PIKACHU', description: ' Sparks. ' },
    { nickname: 'Pikante', level: 20_000, captured: false },
  );
  const second = await ash.sight({ number: 25, description: 'Other words.' });

  expect(first).toEqual({
    pokemon: {
      id: `${ash.handle}:1`,
      nickname: 'Pikante',
      level: 20_000,
      captured: false,
      species: { number: 25, name: 'Pikachu', official: true },
    },
    newSpecies: true,
    revision: 1,
  });
  expect(second).toMatchObject({
    pokemon: { nickname: 'Pikachu', level: null },
    newSpecies: false,
    revision: 2,
  });
  expect(await ash.export()).toBe(
    `${ash.handle}\nE;PIKACHU;25;Sparks.\nP;Pikante;20000;N\nP;Pikachu;0;S\n`,
  );
});

test('a made-up species needs madeUp only the first time', async () => {
  const ash = newTrainer();
  await ash.sight({ number: 5001, name: 'Gatotrén', madeUp: true });
  await ash.sight('gatotren');
  await ash.sight({ number: 5001 });
  expect((await ash.species(5001))?.pokemon.totalCount).toBe(3);
});

test.each([
  [{ species: {} }, 'BAD_USER_INPUT', 'number or name'],
  [{ species: { name: 'Snorlaz' } }, 'UNKNOWN_SPECIES', '"Snorlaz"'],
  [{ species: { name: 'Snorlaz', number: 143 } }, 'UNKNOWN_SPECIES', 'madeUp: true'],
  [{ species: { name: 'Raichu', number: 27 } }, 'UNKNOWN_SPECIES', 'Raichu (#26), not #27'],
  [{ species: { number: 5000 } }, 'UNKNOWN_SPECIES', '5000'],
  [{ species: { name: 'Nuevo', madeUp: true } }, 'BAD_USER_INPUT', 'a number and a name'],
  [{ species: { number: 100_000, name: 'Nuevo', madeUp: true } }, 'BAD_USER_INPUT', '99,999'],
  [{ species: { number: 25, name: 'Nuevo', madeUp: true } }, 'SPECIES_CONFLICT', 'Pikachu'],
  [{ species: { number: 90, name: 'Nuevo', madeUp: true } }, 'SPECIES_CONFLICT', 'Gatobús'],
  [{ species: { name: 'Shellder' } }, 'SPECIES_CONFLICT', 'Gatobús'],
  [{ species: { number: 1, description: 'a\nb' } }, 'BAD_USER_INPUT', 'control character'],
  [{ species: { number: 1, description: 'x'.repeat(2001) } }, 'BAD_USER_INPUT', '2,000'],
  [{ species: { number: 1 }, nickname: 'a;b' }, 'BAD_USER_INPUT', '";"'],
  [{ species: { number: 1 }, nickname: 'a\0b' }, 'BAD_USER_INPUT', 'control character'],
  [{ species: { number: 1 }, nickname: '\ud83d' }, 'BAD_USER_INPUT', 'Unicode'],
  [{ species: { number: 1 }, nickname: '🔥'.repeat(101) }, 'BAD_USER_INPUT', '100 characters'],
  [{ species: { number: 1 }, level: 0 }, 'BAD_USER_INPUT', 'from 1'],
  [{ species: { number: 1 }, level: 1_000_001 }, 'BAD_USER_INPUT', '1,000,000'],
])('sighting %# is refused, and changes nothing', async (input, code, cause) => {
  const ash = newTrainer();
  await ash.sight('Pikachu', { nickname: '🔥'.repeat(100) });
  await ash.sight({ number: 90, name: 'Gatobús', madeUp: true });

  expect(await ash.refuse(Sight, { input })).toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
  expect((await ash.state()).revision).toBe(2);
});

test('sightings are a queue and captures a stack, and both survive a restart', async () => {
  const ash = newTrainer();
  for (const nickname of 'abcd')
    await ash.sight('Pidgey', { nickname, captured: nickname !== 'b' });
  const take = async (operation: typeof TakeCaptures, first?) => {
    const { taken } = await ash.run(operation, { first });
    return [nicknames(taken.entries).join(''), taken.remaining, taken.revision];
  };

  expect(await take(TakeCaptures, 1)).toEqual(['d', 2, 5]);
  expect(await take(TakeSightings, 0)).toEqual(['', 4, 5]);
  await server().restart();
  expect(nicknames((await ash.run(History)).trainer.recentCaptures)).toEqual(['c', 'a']);
  expect(await take(TakeSightings)).toEqual(['abcd', 0, 6]);
  expect(await take(TakeSightings)).toEqual(['', 0, 6]);
  expect((await ash.refuse(TakeCaptures, { first: -1 })).code).toBe('BAD_USER_INPUT');
});

test('callers who take at once never get the same entry', async () => {
  const ash = newTrainer();
  await Promise.all([...'abcdefgh'].map((nickname) => ash.sight('Pidgey', { nickname })));
  const answers = await Promise.all([1, 2, 3, 4].map(() => ash.run(TakeCaptures, { first: 3 })));

  expect(
    answers
      .flatMap(({ taken }) => nicknames(taken.entries))
      .sort()
      .join(''),
  ).toBe('abcdefgh');
});
