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
      [...'abcde'].map((letter) => instance.sight('ash', pikachu(letter + index))),
    ),
  );

  expect(outcomes.map(({ edition }) => edition.revision).sort((a, b) => a - b)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
  const last = outcomes.find(({ edition }) => edition.revision === 10)!.edition;
  expect(last.pokedex.pokemon.size).toBe(10);
  expect(contentsOf(last.pokedex)).toEqual(contentsOf((await newInstance().read('ash')).pokedex));
});

test('a stale instance confirms the revision before it refuses or finds nothing to do', async () => {
  const { newInstance } = await sharedDatabase();
  const [one, other] = [newInstance(), newInstance()];
  await other.read('ash');

  await one.sight('ash', pikachu('a'));
  const evolved = await other.evolve('ash', {
    pokemon: { species: 25, nickname: 'a' },
    force: false,
  });
  expect(evolved.result.pokemon.species).toBe(26);

  await other.takeHistory('ash', 'CAPTURES');
  await one.sight('ash', pikachu('b'));
  expect((await other.takeHistory('ash', 'CAPTURES')).result.entries).toMatchObject([
    { nickname: 'b' },
  ]);
});

test('an instance that the journal has left behind hydrates again', async () => {
  const { newInstance, prisma } = await sharedDatabase();
  const [one, other] = [newInstance(), newInstance()];
  await other.sight('ash', pikachu('a'));
  await one.sight('ash', pikachu('b'));
  await one.sight('ash', pikachu('c'));
  await prisma.journalEntry.deleteMany({ where: { revision: { lte: 2 } } });

  expect((await other.sight('ash', pikachu('d'))).edition.pokedex.pokemon.size).toBe(4);
});

test('the journal is pruned', async () => {
  const { newInstance, prisma } = await sharedDatabase();
  await newInstance().sight('ash', pikachu('a'));
  await prisma.trainer.updateMany({ data: { revision: 1099 } });
  await newInstance().sight('ash', pikachu('b'));

  expect(await prisma.journalPart.findMany({ select: { revision: true } })).toEqual([
    { revision: 1100 },
  ]);
});

test("an older pokedex.txt in another instance's data directory is no edit", async () => {
  const { newInstance } = await sharedDatabase();
  const [one, other] = [newInstance(), newInstance()];
  await one.sight('ash', pikachu('a'));
  await one.powerOff('ash');
  await other.powerOn('ash', asIs);
  await other.sight('ash', pikachu('b'));
  await other.powerOff('ash');
  const path = `${one.dataDir}/trainers/ash/pokedex.txt`;
  await writeFile(path, `${await readFile(path, 'utf8')}P;c;1;S\n`);

  const { result, edition } = await one.powerOn('ash', asIs);
  expect(result.edits).toBeNull();
  expect(contentsOf(edition.pokedex).pokemon.map(({ nickname }) => nickname)).toEqual(['a', 'b']);
});

test('reading, a refusal and a dry run store nothing', async () => {
  const { newInstance, prisma } = await sharedDatabase();
  const service = newInstance();
  await service.read('ash');
  await expect(service.sight('ash', pikachu('a;b'))).rejects.toThrow('nickname');
  await service.importFile('ash', {
    source: 'Ash\nE;Mew;151;-\n',
    mode: 'MERGE',
    dryRun: true,
    skipInvalid: false,
  });

  expect(await prisma.trainer.count()).toBe(0);
});
