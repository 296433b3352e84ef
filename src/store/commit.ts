import type { Activity } from '../domain/activity.js';
import type { Change } from '../domain/changes.js';
import type { Counters, TrainerRecord } from '../domain/records.js';
import { pruneAnswers, writeAnswers, type Answer } from './answers.js';
import type { Prisma } from './generated/client.js';
import { pruneJournal } from './journal.js';
import { statementsFor } from './write-changes.js';

/** Keeps each statement, and each pause of the event loop, small. */
export const CHANGES_PER_PART = 2_000;
const PRUNE_EVERY = 100;

/** What makes one revision. */
export interface Step {
  readonly revision: number;
  readonly activity: Activity;
  /** The revision that this one takes back, if it is an undo. */
  readonly undoes?: number | undefined;
  readonly changes: readonly Change[];
}

/** The steps of one trainer that were waiting together. They land whole or not at all. */
export interface Commit {
  readonly commitId: string;
  readonly trainerId: string;
  readonly handle: string;
  /** The revision that the first step was decided on. Null if the trainer is not stored yet. */
  readonly base: number | null;
  readonly at: Date;
  /** The trainer's row once every step is applied. */
  readonly trainer: TrainerRecord & Counters & { readonly revision: number };
  readonly steps: readonly Step[];
  readonly answers: readonly Answer[];
}

/** Thrown to roll back: another instance got in first. */
export class LostRace extends Error {}

export function changesOf({ steps }: Commit): Change[] {
  // Many times faster than `flatMap` on a large import.
  return ([] as Change[]).concat(...steps.map((step) => step.changes));
}

function* inParts(changes: readonly Change[]): Generator<readonly Change[]> {
  for (let start = 0; start < changes.length; start += CHANGES_PER_PART) {
    yield changes.slice(start, start + CHANGES_PER_PART);
  }
}

export async function writeCommit(db: Prisma.TransactionClient, commit: Commit): Promise<void> {
  const { trainerId, answers } = commit;
  if (!(await claimRevisions(db, commit))) throw new LostRace();
  if (!(await writeAnswers(db, trainerId, answers, commit.at))) throw new LostRace();

  for (const changes of inParts(changesOf(commit))) {
    for (const statement of statementsFor(trainerId, changes)) await db.$executeRaw(statement);
  }
  await writeJournal(db, commit);
  await pruneIfDue(db, commit);
}

export async function pruneIfDue(db: Prisma.TransactionClient, commit: Commit): Promise<void> {
  const { trainerId, base, trainer } = commit;
  if (Math.floor(trainer.revision / PRUNE_EVERY) > Math.floor((base ?? 0) / PRUNE_EVERY)) {
    await pruneJournal(db, trainerId, trainer.revision);
    await pruneAnswers(db, trainerId, commit.at);
  }
}

/** The row lock that this takes is what puts one trainer's commits in a line. */
async function claimRevisions(db: Prisma.TransactionClient, commit: Commit): Promise<boolean> {
  const { trainerId: id, handle, base, trainer } = commit;
  const { count } =
    base === null
      ? await db.trainer.createMany({ data: { ...trainer, id, handle }, skipDuplicates: true })
      : await db.trainer.updateMany({ where: { id, revision: base }, data: trainer });
  return count === 1;
}

async function writeJournal(db: Prisma.TransactionClient, commit: Commit): Promise<void> {
  const { trainerId, commitId, at, steps } = commit;
  if (steps.length === 0) return;
  await db.journalEntry.createMany({
    data: steps.map(({ revision, activity }) => ({
      trainerId,
      revision,
      commitId,
      ...activity,
      undone: false,
      committedAt: at,
    })),
  });
  const undone = steps.flatMap(({ undoes }) => undoes ?? []);
  if (undone.length > 0) {
    await db.journalEntry.updateMany({
      where: { trainerId, revision: { in: undone } },
      data: { undone: true },
    });
  }

  let waiting: Prisma.JournalPartCreateManyInput[] = [];
  for (const { revision, changes: all } of steps) {
    let part = 0;
    for (const changes of inParts(all)) {
      waiting.push({ trainerId, revision, part: part++, changes: JSON.stringify(changes) });
      if (changes.length < CHANGES_PER_PART) continue;
      await db.journalPart.createMany({ data: waiting });
      waiting = [];
    }
  }
  if (waiting.length > 0) await db.journalPart.createMany({ data: waiting });
}
