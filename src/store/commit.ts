import type { Activity } from '../domain/activity.js';
import type { Change } from '../domain/changes.js';
import type { Counters, TrainerRecord } from '../domain/records.js';
import type { Prisma } from './generated/client.js';
import { pruneJournal } from './journal.js';
import { statementsFor } from './write-changes.js';

/** Keeps each statement, and each pause of the event loop, small. */
const CHANGES_PER_PART = 2_000;
const PRUNE_EVERY = 100;

export interface Commit {
  readonly commitId: string;
  readonly trainerId: string;
  readonly handle: string;
  /** The revision that this commit makes: one above the one that it was decided on. */
  readonly revision: number;
  readonly activity: Activity;
  /** The revision that this commit takes back, if it is an undo. */
  readonly undoes?: number;
  readonly at: Date;
  /** The trainer's row once the changes are applied. */
  readonly trainer: TrainerRecord & Counters;
  readonly changes: readonly Change[];
}

/** False, with nothing written, if the trainer is no longer at the revision before. */
export async function writeCommit(db: Prisma.TransactionClient, commit: Commit): Promise<boolean> {
  if (!(await claimRevision(db, commit))) return false;

  const { trainerId, revision, commitId, activity, undoes, at } = commit;
  await db.journalEntry.createMany({
    data: { trainerId, revision, commitId, ...activity, undone: false, committedAt: at },
  });
  if (undoes !== undefined) {
    await db.journalEntry.updateMany({
      where: { trainerId, revision: undoes },
      data: { undone: true },
    });
  }
  for (let part = 0; part * CHANGES_PER_PART < commit.changes.length; part++) {
    const changes = commit.changes.slice(part * CHANGES_PER_PART, (part + 1) * CHANGES_PER_PART);
    for (const statement of statementsFor(trainerId, changes)) await db.$executeRaw(statement);
    await db.$executeRaw`
      INSERT INTO journal_part (trainer_id, revision, part, changes)
      VALUES (${trainerId}::uuid, ${revision}, ${part}, ${JSON.stringify(changes)})`;
  }
  if (revision % PRUNE_EVERY === 0) await pruneJournal(db, trainerId, revision);
  return true;
}

/** The row lock that this takes is what puts one trainer's commits in a line. */
async function claimRevision(db: Prisma.TransactionClient, commit: Commit): Promise<boolean> {
  const { trainerId: id, handle, revision, trainer } = commit;
  const data = { ...trainer, revision };
  const { count } =
    revision === 1
      ? await db.trainer.createMany({ data: { ...data, id, handle }, skipDuplicates: true })
      : await db.trainer.updateMany({ where: { id, revision: revision - 1 }, data });
  return count === 1;
}
