import { expect, test } from 'vitest';
import { contentsOf, sharedDatabase } from '../support/service.js';

const pikachu = (nickname) => ({ species: { number: 25 }, nickname, captured: true });
const HANDLES = ['ash', 'misty', 'brock'];

async function threeTrainers() {
  const { newInstance, prisma } = await sharedDatabase();
  const service = newInstance();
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
  expect(service.stats().conflicts).toBeLessThanOrEqual(1);
});

test('a row that the database refuses fails only its own trainer', async () => {
  const { prisma, sightAll, storedNicknames } = await threeTrainers();
  await prisma.$executeRaw`ALTER TABLE pokemon ADD CHECK (nickname <> 'misty')`;
  const outcomes = await sightAll((handle) => handle);

  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await storedNicknames()).toEqual(['First,ash', 'First', 'First,brock']);
});
