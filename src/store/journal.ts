import type { LoggedActivity } from '../domain/activity.js';
import type { Action, Change } from '../domain/changes.js';
import type { Prisma } from './generated/client.js';

const REVISIONS_KEPT = 1_000;
/** Kept however old they are, or a run of commits that are no steps would leave nothing to undo. */
const STEPS_KEPT = 100;

export interface ActivityQuery {
  /** The highest revision. */
  readonly upTo: number;
  readonly take: number;
  /** Only the steps that can still be undone. Default: false. */
  readonly onlyStanding?: boolean;
}

/** Newest first. */
export async function readActivity(
  db: Prisma.TransactionClient,
  trainerId: string,
  { upTo, take, onlyStanding }: ActivityQuery,
): Promise<LoggedActivity[]> {
  const rows = await db.journalEntry.findMany({
    where: {
      trainerId,
      revision: { lte: upTo },
      ...(onlyStanding && { undoable: true, undone: false }),
    },
    omit: { trainerId: true, commitId: true },
    orderBy: { revision: 'desc' },
    take,
  });
  return rows.map(({ committedAt, action, ...row }) => ({
    ...row,
    action: action as Action,
    at: committedAt.toISOString(),
  }));
}

/** The changes that lead from revision `after` to `upTo`. Null if some have been pruned. */
export async function readChanges(
  db: Prisma.TransactionClient,
  trainerId: string,
  after: number,
  upTo: number,
): Promise<Change[] | null> {
  if (upTo - after > REVISIONS_KEPT) return null;
  const parts = await db.journalPart.findMany({
    where: { trainerId, revision: { gt: after, lte: upTo } },
    orderBy: [{ revision: 'asc' }, { part: 'asc' }],
  });
  if (new Set(parts.map(({ revision }) => revision)).size !== upTo - after) return null;
  return parts.flatMap(({ changes }) => JSON.parse(changes) as Change[]);
}

export async function pruneJournal(
  db: Prisma.TransactionClient,
  trainerId: string,
  revision: number,
): Promise<void> {
  if (revision <= REVISIONS_KEPT) return;
  const steps = await readActivity(db, trainerId, {
    upTo: revision,
    take: STEPS_KEPT,
    onlyStanding: true,
  });
  await db.journalEntry.deleteMany({
    where: {
      trainerId,
      revision: { lte: revision - REVISIONS_KEPT, notIn: steps.map((step) => step.revision) },
    },
  });
}
