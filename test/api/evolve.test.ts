import { expect, test } from 'vitest';
import { Evolve, History } from '../support/operations.js';
import { lines, nicknames, useSharedServer } from '../support/pokedex.js';

const { newTrainer } = useSharedServer();

test('it keeps its id, nickname and level, and moves to the end of the new list', async () => {
  const ash = newTrainer();
  const { pokemon } = await ash.sight('Pikachu', { nickname: 'Pikante', level: 39 });
  await ash.sight('Raichu', { nickname: 'Trueno' });
  const history = await ash.run(History);

  const { evolve } = await ash.run(Evolve, { input: { id: pokemon.id } });

  expect(evolve).toEqual({
    pokemon: { ...pokemon, species: { number: 26, name: 'Raichu', official: true } },
    from: { name: 'Pikachu' },
    newSpecies: false,
    revision: 3,
  });
  expect(nicknames((await ash.species(26))!.pokemon.nodes)).toEqual(['Trueno', 'Pikante']);
  expect(await ash.species(25)).toMatchObject({
    seen: true,
    caught: true,
    pokemon: { totalCount: 0 },
  });
  expect(await ash.run(History)).toEqual(history);
});

test('one with no nickname goes by its new species, also after a trip through a file', async () => {
  const [ash, gary] = [newTrainer(), newTrainer()];
  await ash.sight('Charmander');
  await gary.import(await ash.export());

  for (const trainer of [ash, gary]) {
    const input = { species: 4, nickname: 'charmander', into: { description: 'Grumpy.' } };
    expect((await trainer.run(Evolve, { input })).evolve).toMatchObject({
      pokemon: { nickname: 'Charmeleon' },
      newSpecies: true,
    });
    expect((await trainer.species(5))?.description).toBe('Grumpy.');
  }
});

test('among namesakes, the oldest captured one evolves', async () => {
  const ash = newTrainer();
  await ash.import(
    lines('Ash', 'E;Pikachu;25;-', 'P;Chispa;1;N', 'P;chispa;2;S', 'P;Chispa;3;S', 'P;Chispa;4;S'),
  );
  const next = async () =>
    (await ash.run(Evolve, { input: { species: 25, nickname: 'Chispa' } })).evolve.pokemon.level;

  expect([await next(), await next()]).toEqual([3, 4]);
});

test('a choice must be made, and the refusal lists it', async () => {
  const ash = newTrainer();
  const { id } = (await ash.sight('Wurmple')).pokemon;

  expect(await ash.refuse(Evolve, { input: { id } })).toEqual({
    code: 'AMBIGUOUS_EVOLUTION',
    message:
      'Wurmple (#265) can evolve into Silcoon (#266), Cascoon (#268): say which with "into".',
    choices: [
      { number: 266, name: 'Silcoon' },
      { number: 268, name: 'Cascoon' },
    ],
  });
  const { evolve } = await ash.run(Evolve, { input: { id, into: { name: 'cascoon' } } });
  expect(evolve.pokemon.species.number).toBe(268);
});

const party = lines(
  'Ash',
  'E;Pikachu;25;-',
  'P;Wild;5;N',
  'P;Tame;5;S',
  'E;Mew;151;-',
  'P;Pink;5;S',
  'E;Gatobús;26;-',
  'P;Bus;5;S',
);

test.each([
  [{ species: 25, nickname: 'Wild' }, 'NOT_CAPTURED'],
  [{ species: 25, nickname: 'Nobody' }, 'UNKNOWN_POKEMON'],
  [{ id: 'nonsense' }, 'UNKNOWN_POKEMON'],
  [{}, 'BAD_USER_INPUT'],
  [{ species: 25, nickname: 'Tame' }, 'SPECIES_CONFLICT'],
  [{ species: 25, nickname: 'Tame', into: { name: 'Charizard' } }, 'ILLEGAL_EVOLUTION'],
  [{ species: 25, nickname: 'Tame', into: { name: 'Raichuu' } }, 'UNKNOWN_SPECIES'],
  [{ species: 151, nickname: 'Pink' }, 'ILLEGAL_EVOLUTION'],
  [{ species: 26, nickname: 'Bus' }, 'AMBIGUOUS_EVOLUTION'],
])('evolving %j is %s, and changes nothing', async (input, code) => {
  const ash = newTrainer();
  await ash.import(party);
  expect((await ash.refuse(Evolve, { input })).code).toBe(code);
  expect((await ash.state()).revision).toBe(1);
});

test.each([
  [{ species: 151, nickname: 'Pink', into: { name: 'Mewtwo' }, force: true }, 'Mewtwo'],
  [
    { species: 151, nickname: 'Pink', into: { number: 2000, name: 'Mewthree', madeUp: true } },
    'Mewthree',
  ],
  [{ species: 26, nickname: 'Bus', into: { name: 'Persian' } }, 'Persian'],
])('evolving %j gives %s', async (input, name) => {
  const ash = newTrainer();
  await ash.import(party);
  expect((await ash.run(Evolve, { input })).evolve.pokemon.species.name).toBe(name);
});
