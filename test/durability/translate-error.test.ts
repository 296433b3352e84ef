import { afterAll, beforeAll, expect, test } from 'vitest';
import { PokedexError } from '../../src/domain/errors.js';
import { openDatabase, type Database } from '../../src/store/database/open-database.js';
import type { Prisma } from '../../src/store/generated/client.js';
import { Health } from '../../src/store/health.js';
import { freshDatabase, type TestDatabase } from '../support/database.js';

type Work = (db: Prisma.TransactionClient) => Promise<unknown>;

const ASH = {
  id: '00000000-0000-4000-8000-000000000025',
  handle: 'ash',
  revision: 1,
  name: 'Ash',
  poweredOn: true,
  speciesLineOrder: 'NAME_FIRST',
  lastPokemonId: 0,
  lastPosition: 0,
} as const;

let place: TestDatabase;
let database: Database;

beforeAll(async () => {
  place = await freshDatabase();
  database = await openDatabase({ ...place, onError: console.error });
});

afterAll(async () => {
  await database.close();
  await place.remove();
});

function errorOf(work: Work) {
  return new Health(database)
    .guard(() => database.prisma.$transaction(work))
    .catch((error) => error);
}

function raise(sqlState: string): Work {
  return (db) => db.$executeRawUnsafe(`DO $$ BEGIN RAISE SQLSTATE '${sqlState}'; END $$`);
}

const OUR_BUGS: Record<string, Work> = {
  'a repeated key': (db) => db.trainer.createMany({ data: [ASH, ASH] }),
  'a failed check': (db) => db.trainer.create({ data: { ...ASH, name: '' } }),
  'a number out of range': (db) => db.trainer.create({ data: { ...ASH, revision: 2 ** 40 } }),
  'NUL in text': (db) => db.trainer.create({ data: { ...ASH, name: 'A\0' } }),
  'a missing parent': (db) =>
    db.$executeRaw`INSERT INTO journal_part VALUES (${ASH.id}::uuid, 1, 0, '[]')`,
  'a missing row': (db) => db.trainer.delete({ where: { id: ASH.id } }),
  'bad SQL': (db) => db.$queryRaw`SELECT nothing FROM nowhere`,
  'one row written twice by a statement': raise('21000'),
  'a value too large for an index': raise('54000'),
  'a slip in our own code': async () => (undefined as unknown as string[]).length,
};

test.each(Object.entries(OUR_BUGS))('%s is not passed off as an outage', async (_, work) => {
  const error = await errorOf(work);
  expect(error).toBeInstanceOf(Error);
  expect(error).not.toBeInstanceOf(PokedexError);
});

test.each([
  ['a deadlock', '40P01'],
  ['a lock timeout', '55P03'],
  ['a statement timeout', '57014'],
  ['a read-only standby', '25006'],
])('%s is UNAVAILABLE', async (_, sqlState) => {
  expect(await errorOf(raise(sqlState))).toMatchObject({ code: 'UNAVAILABLE' });
});
