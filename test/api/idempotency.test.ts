import { expect, test } from 'vitest';
import { graphql } from '../generated/index.js';
import { Import, Sight } from '../support/operations.js';
import { useSharedServer } from '../support/pokedex.js';

const { newTrainer, server } = useSharedServer();

const TakeOnce = graphql(`
  mutation TakeOnce($key: String!) {
    takeRecentCaptures(idempotencyKey: $key) {
      entries {
        nickname
      }
      revision
    }
  }
`);
const UndoOnce = graphql(`
  mutation UndoOnce($key: String!) {
    undo(idempotencyKey: $key) {
      undone {
        revision
      }
    }
  }
`);
const CaptureOnce = graphql(`
  mutation CaptureOnce($id: ID!, $key: String!) {
    capture(id: $id, idempotencyKey: $key) {
      revision
      madeRevision
    }
  }
`);
const ImportAndDescribe = graphql(`
  mutation ImportAndDescribe($content: String!) {
    importFile(input: { content: $content }) {
      madeRevision
    }
    editSpecies(input: { species: 151, description: "a" }) {
      madeRevision
    }
  }
`);

test('a retried change happens once and gets the same answer, also at once and after a restart', async () => {
  const ash = newTrainer();
  const sight = () => ash.sight('Mew', { idempotencyKey: 'k' });
  const [first, ...others] = await Promise.all([sight(), sight(), sight()]);
  await ash.sight('Eevee');
  await server().restart();

  expect([...others, await sight()]).toEqual([first, first, first]);
  expect(await ash.pokemon()).toHaveLength(2);
  expect((await newTrainer().sight('Onix', { idempotencyKey: 'k' })).pokemon.nickname).toBe('Onix');
});

test('the same key with other input is an error', async () => {
  const ash = newTrainer();
  await ash.import(Buffer.from('Ash\nE;Mew;151;a\n'), { idempotencyKey: 'k' });
  const refusal = { code: 'BAD_USER_INPUT', message: expect.stringContaining('already used') };

  expect(
    await ash.refuse(Import, {
      input: { base64: btoa('Ash\nE;Mew;151;b\n'), idempotencyKey: 'k' },
    }),
  ).toEqual(refusal);
  expect(await ash.refuse(TakeOnce, { key: 'k' })).toEqual(refusal);
});

test('a retried take gets the same entries, even when there were none', async () => {
  const ash = newTrainer();
  await ash.sight('Mew');
  const answers = [
    await ash.run(TakeOnce, { key: 'some' }),
    await ash.run(TakeOnce, { key: 'none' }),
  ];
  await ash.sight('Eevee');

  expect([
    await ash.run(TakeOnce, { key: 'some' }),
    await ash.run(TakeOnce, { key: 'none' }),
  ]).toEqual(answers);
  expect(answers.map(({ takeRecentCaptures }) => takeRecentCaptures.entries.length)).toEqual([
    1, 0,
  ]);
});

test('a change says whether the revision is its own, and a retry says the same', async () => {
  const ash = newTrainer();
  const { pokemon, revision } = await ash.sight('Mew', { captured: false });
  const capture = async (key: string) =>
    (await ash.run(CaptureOnce, { id: pokemon.id, key })).capture;
  const answers = [await capture('first'), await capture('second')];
  await ash.sight('Eevee');
  await server().restart();

  expect(answers).toEqual([
    { revision: revision + 1, madeRevision: true },
    { revision: revision + 1, madeRevision: false },
  ]);
  expect([await capture('first'), await capture('second')]).toEqual(answers);
});

test('an import or an edit that changes nothing makes no revision', async () => {
  const ash = newTrainer();
  const content = 'Ash\nE;Mew;151;a\n';
  expect(await ash.run(ImportAndDescribe, { content })).toEqual({
    importFile: { madeRevision: true },
    editSpecies: { madeRevision: false },
  });
  expect((await ash.run(ImportAndDescribe, { content })).importFile.madeRevision).toBe(false);
});

test('a retried undo takes back one step, and a retry of that step still gets an answer', async () => {
  const ash = newTrainer();
  await ash.sight('Mew');
  const invent = () =>
    ash.sight({ number: 2000, name: 'Nuevo', madeUp: true }, { idempotencyKey: 'new' });
  const { pokemon } = await invent();

  expect(await ash.run(UndoOnce, { key: 'u' })).toEqual(await ash.run(UndoOnce, { key: 'u' }));
  expect((await invent()).pokemon.id).toBe(pokemon.id);
  expect(await ash.pokemon()).toHaveLength(1);
});

test('a refusal and a dry run leave the key unused', async () => {
  const ash = newTrainer();
  await ash.sight('Mew');
  await ash.refuse(Sight, { input: { species: { name: 'Mwe' }, idempotencyKey: 'k' } });
  await ash.import('7;Squirtle;-;a;9;S\n', { dryRun: true, idempotencyKey: 'k' });
  expect((await ash.import('7;Squirtle;-;a;9;S\n', { idempotencyKey: 'k' })).committed).toBe(true);
});

test.each(['', 'a\0', 'k'.repeat(256)])('the key %j is refused', async (key) => {
  expect((await newTrainer().refuse(TakeOnce, { key })).code).toBe('BAD_USER_INPUT');
});
