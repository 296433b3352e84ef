import { expect, test } from 'vitest';
import { contentsOf, sharedDatabase } from '../support/service.js';

const pikachu = { species: { number: 25 }, nickname: 'Sparky', captured: true };

test('a step and a retry from before a field existed get it as not known', async () => {
  const { newInstance, prisma } = await sharedDatabase();
  const sighted = await newInstance().change('ash', 'SIGHT', pikachu, { idempotencyKey: 'once' });
  await newInstance().change('ash', 'RELEASE', { id: 1 });
  await prisma.$executeRaw`UPDATE journal_part SET changes = replace(changes, '"shiny":false,', '')`;
  await prisma.$executeRaw`UPDATE answer SET result = replace(result, '"shiny":false,', '')`;
  expect(JSON.stringify(await prisma.journalPart.findMany())).not.toContain('shiny');

  const service = newInstance();
  const retry = await service.change('ash', 'SIGHT', pikachu, { idempotencyKey: 'once' });
  expect(retry.result).toEqual(sighted.result);
  await service.change('ash', 'UNDO', null);
  const { pokedex } = await newInstance().read('ash');
  expect(contentsOf(pokedex).pokemon).toEqual([sighted.result.pokemon]);
});

test('JSON of a newer release is refused, not misread', async () => {
  const { newInstance, prisma } = await sharedDatabase();
  const service = newInstance();
  await service.change('ash', 'SIGHT', pikachu, { idempotencyKey: 'once' });
  await prisma.journalPart.updateMany({ data: { jsonVersion: { increment: 1 } } });
  await prisma.idempotencyRecord.updateMany({ data: { jsonVersion: { increment: 1 } } });

  await expect(service.change('ash', 'UNDO', null)).rejects.toThrow('A newer release');
  await expect(service.change('ash', 'SIGHT', pikachu, { idempotencyKey: 'once' })).rejects.toThrow(
    'A newer release',
  );
});
