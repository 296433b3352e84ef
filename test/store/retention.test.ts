import { expect, test } from 'vitest';
import { sharedDatabase } from '../support/service.js';

const PIKACHU = { species: { number: 25 }, captured: true };
const HOUR_MS = 60 * 60 * 1000;

test("a change that does nothing still expires everyone's keys of over a day", async () => {
  const { newInstance, prisma } = await sharedDatabase();
  const first = newInstance();
  await first.change('ash', 'SIGHT', PIKACHU);
  const { trainerId } = (await first.change('misty', 'SIGHT', PIKACHU)).version;
  const given = (key: string, hoursAgo: number) => ({
    ...{ trainerId, key, fingerprint: '', revision: 1, result: '{}' },
    givenAt: new Date(Date.now() - hoursAgo * HOUR_MS),
  });
  const expired = Array.from({ length: 1_500 }, (_, index) => given(`old-${index}`, 25));
  await prisma.idempotencyRecord.createMany({ data: [...expired, given('recent', 23)] });

  const outcome = await newInstance().change(
    'ash',
    'CAPTURE',
    { id: 1 },
    { idempotencyKey: 'new' },
  );
  expect(outcome.madeRevision).toBe(false);
  const keys = async () => (await prisma.idempotencyRecord.findMany()).map(({ key }) => key).sort();
  await expect.poll(keys, { timeout: 10_000 }).toEqual(['new', 'recent']);
});

test(
  'the journal is bounded in bytes, and keeps the steps around large entries',
  { tags: 'slow' },
  async () => {
    const { newInstance, prisma } = await sharedDatabase();
    const service = newInstance();
    const sight = () => service.change('ash', 'SIGHT', PIKACHU);
    const source = `Ash\nE;Eevee;133;-\n${'P;Eevee;5;S\n'.repeat(30)}`;
    const importFile = (trainer: string) =>
      service.change('ash', 'IMPORT', {
        ...{ mode: 'MERGE', dryRun: false, skipInvalid: false },
        source: source.replaceAll('P;Eevee', `P;${trainer}`),
      });
    /** Gives the latest entry a part of 33 MB, so that the journal has room for two such. */
    const enlarge = () => prisma.$executeRaw`
    INSERT INTO journal_part (trainer_id, revision, part, changes)
    SELECT id, revision, 1, '[]' || repeat(repeat(' ', 1024), 33 * 1024) FROM trainer`;
    const revisions = async () =>
      (await prisma.journalEntry.findMany({ orderBy: { revision: 'asc' } })).map(
        (it) => it.revision,
      );

    await sight();
    await service.change('ash', 'TAKE_HISTORY', { list: 'CAPTURES' }).then(enlarge);
    await sight().then(enlarge);
    await sight().then(enlarge);
    await importFile('Red');
    expect(await revisions()).toEqual([1, 3, 4, 5]);

    await enlarge();
    await importFile('Blue');
    expect(await revisions()).toEqual([4, 5, 6]);
    const undo = () => service.change('ash', 'UNDO', undefined);
    for (let count = 0; count < 3; count++) await undo();
    expect((await service.read('ash')).pokedex.pokemon.size).toBe(2);
    expect((await undo()).result.undone).toBeNull();
  },
);
