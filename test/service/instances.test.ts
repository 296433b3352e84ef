import { readFile, writeFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { contentsOf, sharedDatabase } from '../support/service.js';

const pikachu = (nickname) => ({ species: { number: 25 }, nickname, captured: true });
const asIs = { ignoreFile: false, allowRemovals: false };

test('instances that race lose nothing, even for a new trainer', async () => {
  const { newInstance } = await sharedDatabase();
  const instances = [newInstance(), newInstance()];

  const outcomes = await Promise.all(
    instances.flatMap((instance, index) =>
      [...'abcde'].map((letter) => instance.change('ash', 'SIGHT', pikachu(letter + index))),
    ),
  );

  expect(outcomes.map(({ version }) => version.revision).sort((a, b) => a - b)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
  const last = outcomes.find(({ version }) => version.revision === 10)!.version;
  expect(last.pokedex.pokemon.size).toBe(10);
  expect(contentsOf(last.pokedex)).toEqual(contentsOf((await newInstance().read('ash')).pokedex));
});

test('a stale instance confirms the revision before it refuses or finds nothing to do', async () => {
  const { newInstance } = await sharedDatabase();
  const [one, other] = [newInstance(), newInstance()];
  await other.read('ash');

  await one.change('ash', 'SIGHT', pikachu('a'));
  const evolved = await other.change('ash', 'EVOLVE', {
    pokemon: { species: 25, nickname: 'a' },
    force: false,
  });
  expect(evolved.result.pokemon.species).toBe(26);

  await other.change('ash', 'TAKE_HISTORY', { list: 'CAPTURES' });
  await one.change('ash', 'SIGHT', pikachu('b'));
  expect(
    (await other.change('ash', 'TAKE_HISTORY', { list: 'CAPTURES' })).result.entries,
  ).toMatchObject([{ nickname: 'b' }]);
});

test('an instance that the journal has left behind hydrates again', async () => {
  const { newInstance, prisma } = await sharedDatabase();
  const [one, other] = [newInstance(), newInstance()];
  await other.change('ash', 'SIGHT', pikachu('a'));
  await one.change('ash', 'SIGHT', pikachu('b'));
  await one.change('ash', 'SIGHT', pikachu('c'));
  await prisma.journalEntry.deleteMany({ where: { revision: { lte: 2 } } });

  expect((await other.change('ash', 'SIGHT', pikachu('d'))).version.pokedex.pokemon.size).toBe(4);
});

test('the journal is pruned, but for the steps that undo needs', async () => {
  const { newInstance, prisma } = await sharedDatabase();
  await newInstance().change('ash', 'SIGHT', pikachu('a'));
  await newInstance().change('ash', 'TAKE_HISTORY', { list: 'CAPTURES' });
  await prisma.trainer.updateMany({ data: { revision: 1099 } });
  await newInstance().change('ash', 'SIGHT', pikachu('b'));

  const parts = await prisma.journalPart.findMany({ orderBy: { revision: 'asc' } });
  expect(parts.map(({ revision }) => revision)).toEqual([1, 1100]);
});

test("an older pokedex.txt in another instance's data directory is no edit", async () => {
  const { newInstance } = await sharedDatabase();
  const [one, other] = [newInstance(), newInstance()];
  await one.change('ash', 'SIGHT', pikachu('a'));
  await one.change('ash', 'POWER_OFF', null);
  await other.change('ash', 'POWER_ON', asIs);
  await other.change('ash', 'SIGHT', pikachu('b'));
  await other.change('ash', 'POWER_OFF', null);
  const path = `${one.dataDir}/trainers/ash/pokedex.txt`;
  await writeFile(path, `${await readFile(path, 'utf8')}P;c;1;S\n`);

  const { result, version } = await one.change('ash', 'POWER_ON', asIs);
  expect(result.edits).toBeNull();
  expect(contentsOf(version.pokedex).pokemon.map(({ nickname }) => nickname)).toEqual(['a', 'b']);
});

test('reading, a refusal and a dry run store nothing', async () => {
  const { newInstance, prisma } = await sharedDatabase();
  const service = newInstance();
  await service.read('ash');
  await expect(service.change('ash', 'SIGHT', pikachu('a;b'))).rejects.toThrow('nickname');
  await service.change('ash', 'IMPORT', {
    source: 'Ash\nE;Mew;151;-\n',
    mode: 'MERGE',
    dryRun: true,
    skipInvalid: false,
  });

  expect(await prisma.trainer.count()).toBe(0);
});
