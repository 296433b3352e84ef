import { expect, test } from 'vitest';
import { graphql } from '../generated/index.js';
import { lines, names, useSharedServer } from '../support/pokedex.js';

const { newTrainer } = useSharedServer();

const EditSpecies = graphql(`
  mutation EditSpecies($input: EditSpeciesInput!) {
    editSpecies(input: $input) {
      species {
        number
        name
        official
        description
        pokemon {
          totalCount
        }
      }
    }
  }
`);
const Forget = graphql(`
  mutation Forget($number: Int!, $releasePokemon: Boolean! = false) {
    forgetSpecies(number: $number, releasePokemon: $releasePokemon) {
      released
    }
  }
`);
const Rename = graphql(`
  mutation Rename($name: String!) {
    renameTrainer(name: $name) {
      trainer {
        name
      }
    }
  }
`);
const Indexed = graphql(`
  query Indexed {
    byType(type: STEEL, scope: SEEN) {
      name
    }
    byRegion(region: JOHTO, scope: SEEN) {
      name
      entry
      damageFrom(type: FIGHTING)
    }
    trainer {
      recentSightings {
        species {
          number
          name
        }
      }
    }
  }
`);

async function withMistakes() {
  const ash = newTrainer();
  await ash.import(
    lines('25;Pikachu;Sparks.;a;1;S', '52;Pikachu;Slipped.;b;1;S', '90;Gatobús;Bus.;c;1;S'),
  );
  return ash;
}

test.each([
  [{ species: 90, number: 5000 }, [5000, 'Gatobús', false, 'Bus.', 1]],
  [{ species: 90, name: 'Nekobasu', description: null }, [90, 'Nekobasu', false, null, 1]],
  [{ species: 52, name: 'meowth' }, [52, 'Meowth', true, 'Slipped.', 1]],
  [{ species: 52, number: 25 }, [25, 'Pikachu', true, 'Sparks.', 2]],
  [{ species: 25, number: 26 }, [26, 'Raichu', true, 'Sparks.', 1]],
  [{ species: 25, name: 'Pichu' }, [172, 'Pichu', true, 'Sparks.', 1]],
  [{ species: 25, name: 'Pikablu', madeUp: true }, [25, 'Pikablu', false, 'Sparks.', 1]],
] as const)(
  'the correction %j gives %j',
  async (input, [number, name, official, description, totalCount]) => {
    const ash = await withMistakes();
    const { species } = (await ash.run(EditSpecies, { input })).editSpecies;

    expect(species).toEqual({ number, name, official, description, pokemon: { totalCount } });
    expect((await ash.species(input.species))?.seen).toBe(number === input.species);
    expect((await ash.run(Indexed)).trainer.recentSightings).toContainEqual({
      species: { number, name },
    });
  },
);

test.each([
  [{ species: 1, description: 'x' }, 'UNKNOWN_SPECIES'],
  [{ species: 25, name: 'Pikablu' }, 'UNKNOWN_SPECIES'],
  [{ species: 90, number: 25 }, 'SPECIES_CONFLICT'],
  [{ species: 25, name: 'Shellder' }, 'SPECIES_CONFLICT'],
  [{ species: 25, region: 'JOHTO' }, 'BAD_USER_INPUT'],
  [{ species: 90, types: ['ICE', 'ICE'] }, 'BAD_USER_INPUT'],
])('the correction %j is %s', async (input, code) => {
  expect((await (await withMistakes()).refuse(EditSpecies, { input })).code).toBe(code);
});

test('a made-up species with types and a region shows in their lists, and keeps them through a file', async () => {
  const ash = await withMistakes();
  await ash.run(EditSpecies, {
    input: { species: 90, types: ['NORMAL', 'STEEL'], region: 'JOHTO', description: null },
  });
  await ash.import(await ash.export(), { mode: 'REPLACE' });

  const { byType, byRegion } = await ash.run(Indexed);
  expect(names(byType)).toEqual(['Gatobús']);
  expect(byRegion).toEqual([{ name: 'Gatobús', entry: 'NORMAL/STEEL - JOHTO', damageFrom: 4 }]);
  expect((await ash.state()).revision).toBe(2);
});

test('forgetting a species with Pokémon must be meant', async () => {
  const ash = await withMistakes();
  expect((await ash.refuse(Forget, { number: 90 })).message).toContain('releasePokemon');
  expect((await ash.run(Forget, { number: 90, releasePokemon: true })).forgetSpecies.released).toBe(
    1,
  );
  expect(await ash.species(90)).toMatchObject({ name: 'Shellder', seen: false });
  expect((await ash.run(Indexed)).trainer.recentSightings).toHaveLength(2);
});

test('the trainer can be renamed', async () => {
  const ash = newTrainer();
  expect((await ash.run(Rename, { name: ' Red ' })).renameTrainer.trainer.name).toBe('Red');
  expect((await ash.refuse(Rename, { name: 'a;b' })).code).toBe('BAD_USER_INPUT');
  expect(await ash.export()).toBe('Red\n');
});
