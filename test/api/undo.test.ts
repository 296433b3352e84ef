import { writeFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { graphql } from '../generated/index.js';
import { Evolve, History, PowerOff, PowerOn } from '../support/operations.js';
import { fixture, useSharedServer } from '../support/pokedex.js';

const { newTrainer, server } = useSharedServer();

const Undo = graphql(`
  mutation Undo($revision: Int) {
    undo(revision: $revision) {
      undone {
        revision
        action
      }
    }
  }
`);
const Activity = graphql(`
  query Activity($before: Int) {
    activity(before: $before) {
      summary
      undoable
      undone
    }
  }
`);
const TakeAll = graphql(`
  mutation TakeAll {
    takeRecentCaptures {
      remaining
    }
  }
`);

test('the log tells what was done, and undo passes over history and power', async () => {
  const ash = newTrainer();
  const { id } = (await ash.sight('Pikachu', { nickname: 'Pikante' })).pokemon;
  await ash.run(Evolve, { input: { id } });
  await ash.run(TakeAll);
  await ash.run(PowerOff);
  expect((await ash.refuse(Undo)).code).toBe('POWERED_OFF');
  await ash.run(PowerOn);

  expect((await ash.run(Undo)).undo.undone).toEqual({ revision: 2, action: 'EVOLVE' });
  expect((await ash.run(Activity, { before: 4 })).activity).toEqual([
    { summary: 'Took Pikante from the recent captures', undoable: false, undone: false },
    { summary: 'Evolved Pikante the Pikachu into Raichu', undoable: true, undone: true },
    { summary: 'Captured Pikante the Pikachu', undoable: true, undone: false },
  ]);
  expect((await ash.refuse(Undo, { revision: 2 })).message).toContain('it is revision 1');
  await ash.run(Undo, { revision: 1 });
  expect((await ash.run(History)).trainer).toEqual({ recentCaptures: [], recentSightings: [] });
  expect((await ash.run(Undo)).undo.undone).toBeNull();
  expect((await ash.sight('Mew')).pokemon.id).not.toBe(id);
});

test('an import, a REPLACE and an edit picked up by powerOn are one step each', async () => {
  const ash = newTrainer();
  const states = [await ash.export()];
  await ash.import(fixture('pokedex-number-first.txt'));
  states.push(await ash.export());
  await ash.import('Red\nE;Mew;151;-\nP;a;1;S\n', { mode: 'REPLACE' });
  states.push(await ash.export());
  await ash.run(PowerOff);
  await writeFile(
    `${server().dataDir}/trainers/${ash.handle}/pokedex.txt`,
    'Blue\nE;Mew;151;-\nP;b;1;S\nP;c;2;S\n',
  );
  await ash.run(PowerOn);
  await server().restart();

  for (const state of states.reverse()) {
    await ash.run(Undo);
    expect(await ash.export()).toBe(state);
  }
});

test('undo goes 100 steps deep, behind more than 1,000 revisions that are not steps', async () => {
  const ash = newTrainer();
  await ash.import('151;Mew;-;Mew;5;S\n'.repeat(1_100));
  const before = await ash.export();
  for (let number = 1; number <= 100; number++) await ash.sight({ number });
  const takeOne = () => ash.send('mutation { takeRecentCaptures(first: 1) { remaining } }');
  for (let round = 0; round < 22; round++) {
    await Promise.all(Array.from({ length: 50 }, takeOne));
  }
  expect((await ash.state()).revision).toBe(1 + 100 + 1_100);
  // The import is gone from the log, so pruning has reached the steps.
  expect((await ash.run(Activity, { before: 2 })).activity).toEqual([]);

  for (let revision = 101; revision >= 2; revision--) await ash.run(Undo, { revision });
  expect(await ash.export()).toBe(before);
});
