import { expect, test, vi } from 'vitest';
import { TEST_DATABASE_URL } from '../support/database.js';
import { contentsOf, sharedDatabase } from '../support/service.js';

const pikachu = (nickname) => ({ species: { number: 25 }, nickname, captured: true });
const HANDLES = ['ash', 'misty', 'brock'];

async function threeTrainers() {
  const { newInstance, prisma } = await sharedDatabase();
  // It hears of no other instance, so it cannot catch up before it loses a race.
  const service = newInstance({ isDeaf: true });
  for (const handle of HANDLES) await service.change(handle, 'SIGHT', pikachu('First'));
  const sightAll = (nicknameOf) =>
    Promise.allSettled(
      HANDLES.map((handle) =>
        service.change(handle, 'SIGHT', pikachu(nicknameOf(handle)), { idempotencyKey: 'key' }),
      ),
    );
  async function storedNicknames() {
    const restarted = newInstance();
    const nicknames: unknown[] = [];
    for (const handle of HANDLES) {
      const stored = contentsOf((await restarted.read(handle)).pokedex);
      expect(stored).toEqual(contentsOf((await service.read(handle)).pokedex));
      nicknames.push(stored.pokemon.map(({ nickname }) => nickname).join());
    }
    return nicknames;
  }
  return { newInstance, prisma, service, sightAll, storedNicknames };
}

test('changes of different trainers that wait together share a transaction', async () => {
  const { prisma, service, storedNicknames } = await threeTrainers();
  await Promise.all(HANDLES.map((handle) => service.change(handle, 'SIGHT', pikachu(handle))));

  expect(await storedNicknames()).toEqual(['First,ash', 'First,misty', 'First,brock']);
  expect(await prisma.$queryRaw`SELECT DISTINCT xmin::text FROM trainer`).toHaveLength(1);
});

test('a trainer who lost a race is decided again, and the others are not', async () => {
  const { newInstance, service, sightAll, storedNicknames } = await threeTrainers();
  await newInstance().change('misty', 'SIGHT', pikachu('Elsewhere'));
  await sightAll((handle) => handle);

  expect(await storedNicknames()).toEqual(['First,ash', 'First,Elsewhere,misty', 'First,brock']);
  expect(service.stats().conflicts).toBe(1);
});

test('a row that the database refuses fails only its own trainer', async () => {
  const { prisma, sightAll, storedNicknames } = await threeTrainers();
  await prisma.$executeRaw`ALTER TABLE pokemon ADD CHECK (nickname <> 'misty')`;
  const outcomes = await sightAll((handle) => handle);

  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await storedNicknames()).toEqual(['First,ash', 'First', 'First,brock']);
});

test('removals and additions share a transaction', async () => {
  const { prisma, service, storedNicknames } = await threeTrainers();
  await Promise.all([
    service.change('ash', 'RELEASE', { id: 1 }),
    service.change('misty', 'FORGET_SPECIES', { number: 25, releasePokemon: true }),
    service.change('misty', 'SIGHT', pikachu('Again')),
    service.change('brock', 'EVOLVE', { pokemon: { id: 1 }, force: false }),
    service.change('brock', 'FORGET_SPECIES', { number: 25, releasePokemon: false }),
  ]);

  expect(await storedNicknames()).toEqual(['', 'Again', 'First']);
  expect(await prisma.$queryRaw`SELECT DISTINCT xmin::text FROM trainer`).toHaveLength(1);
});

test('a key that is answered elsewhere between deciding and committing is not used twice', async () => {
  const { newInstance, service, storedNicknames } = await threeTrainers();
  const options = { idempotencyKey: 'key' };
  const { committer } = service.store;
  vi.spyOn(committer, 'commit').mockImplementationOnce(async (commit) => {
    // It changes nothing, so the revision stays.
    await newInstance().change('ash', 'CAPTURE', { id: 1 }, options);
    return committer.commit(commit);
  });

  await expect(service.change('ash', 'SIGHT', pikachu('Late'), options)).rejects.toThrow(
    'already used with other input',
  );
  expect(await storedNicknames()).toEqual(['First', 'First', 'First']);
});

test.runIf(TEST_DATABASE_URL)('a locked trainer waits, and holds up no other', async () => {
  const { prisma, service, storedNicknames } = await threeTrainers();
  let locked;
  await prisma.$transaction(async (db) => {
    await db.$executeRaw`SELECT FROM trainer WHERE handle = 'misty' FOR NO KEY UPDATE`;
    locked = service.change('misty', 'SIGHT', pikachu('misty'));
    await service.change('ash', 'SIGHT', pikachu('ash'));
    expect(await storedNicknames()).toEqual(['First,ash', 'First', 'First']);
  });
  await locked;

  expect(await storedNicknames()).toEqual(['First,ash', 'First,misty', 'First']);
  expect(service.stats().conflicts).toBe(1);
});
