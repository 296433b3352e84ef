import type { Prisma } from './generated/client.js';
import { readActivity, REVISIONS_KEPT } from './journal.js';
import { journalSizesIfOver, type EntrySize } from './raw-sql.js';

/** Kept however old they are, or a run of commits that are no steps would leave nothing to undo. */
const STEPS_KEPT = 100;
/** For the latest revisions, and as much again for the steps. */
const BYTES_KEPT = 64 * 1024 * 1024;

/**
 * The newest that fit. The largest of them is not counted, so an import of any size can be undone,
 * and so can the steps around it. It stops at the first that does not fit: undo cannot skip a step.
 */
function newestThatFit(entries: readonly EntrySize[]): EntrySize[] {
  let [total, largest] = [0, 0];
  const end = entries.findIndex(({ bytes }) => {
    total += bytes;
    largest = Math.max(largest, bytes);
    return total - largest > BYTES_KEPT;
  });
  return entries.slice(0, end === -1 ? undefined : end);
}

export async function pruneJournal(
  db: Prisma.TransactionClient,
  trainerId: string,
  revision: number,
): Promise<void> {
  const sizes = await journalSizesIfOver(db, trainerId, BYTES_KEPT);
  const isTooLarge = sizes.length > 0;
  const oldestThatFits = newestThatFit(sizes).at(-1)?.revision ?? 0;
  const oldestKept = Math.max(revision - REVISIONS_KEPT + 1, oldestThatFits);
  if (oldestKept <= 1) return;

  const steps = isTooLarge
    ? newestThatFit(sizes.filter(({ isStep }) => isStep).slice(0, STEPS_KEPT))
    : await readActivity(db, trainerId, { upTo: revision, take: STEPS_KEPT, onlyUndoable: true });
  const notIn = steps.map((step) => step.revision);
  await db.journalEntry.deleteMany({ where: { trainerId, revision: { lt: oldestKept, notIn } } });
}
