import { expect, test } from 'vitest';
import { graphql } from '../generated/index.js';
import { Evolve } from '../support/operations.js';
import { useSharedServer } from '../support/pokedex.js';

const { newTrainer } = useSharedServer();

const Progress = graphql(`
  query Progress {
    progress {
      overall {
        total
        seen
        caught
        owned
        shiny
        ownedForms
      }
      byRegion {
        region
        counts {
          total
          caught
        }
      }
      byType {
        type
        counts {
          owned
        }
      }
      missing(first: 1) {
        totalCount
        nodes {
          name
        }
      }
      reachable {
        species {
          name
        }
        from {
          name
        }
        steps {
          condition
        }
      }
    }
  }
`);

test('progress counts what is seen, ever caught, owned now, shiny, and in which forms', async () => {
  const ash = newTrainer();
  await ash.sight('Mew', { captured: false, shiny: true });
  await ash.sight({ number: 2, name: 'Nuevo', madeUp: true });
  await ash.sight('Ninetales');
  await ash.sight('Ninetales', { form: 'Alolan', shiny: true });
  await ash.run(Evolve, { input: { id: (await ash.sight('Sentret')).pokemon.id } });

  const { progress } = await ash.run(Progress);
  expect(progress.overall).toEqual({
    total: 1025,
    seen: 4,
    caught: 3,
    owned: 2,
    shiny: 1,
    ownedForms: 3,
  });
  expect(progress.byRegion[1]).toEqual({ region: 'JOHTO', counts: { total: 100, caught: 2 } });
  expect(progress.byType.filter(({ counts }) => counts.owned > 0).map(({ type }) => type)).toEqual([
    'NORMAL',
    'FIRE',
  ]);
  expect(progress.missing).toEqual({ totalCount: 1022, nodes: [{ name: 'Bulbasaur' }] });
});

test('what can be had by evolving minds form, gender and what is already caught', async () => {
  const ash = newTrainer();
  await ash.sight('Charmander');
  await ash.sight('Galarian Meowth');
  await ash.sight('Ralts', { gender: 'FEMALE' });
  await ash.sight('Kirlia', { gender: 'FEMALE' });
  await ash.sight('Eevee', { captured: false });

  const { reachable } = (await ash.run(Progress)).progress;
  expect(
    reachable.map(({ species, from, steps }) => `${from.name} ${steps.length} ${species.name}`),
  ).toEqual([
    'Charmander 1 Charmeleon',
    'Charmander 2 Charizard',
    'Kirlia 1 Gardevoir',
    'Meowth 1 Perrserker',
  ]);
});
