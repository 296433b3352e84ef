// What was answered to each idempotency key. It is written with the change, or not at all.
import type { Prisma } from './generated/client.js';

const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

export interface Answer {
  readonly key: string;
  /** A hash of the input, which tells a retry from another use of the key. */
  readonly fingerprint: string;
  readonly revision: number;
  /** As JSON. */
  readonly result: string;
}

export function readAnswers(
  db: Prisma.TransactionClient,
  trainerId: string,
  keys: string[],
): Promise<Answer[]> {
  return db.answer.findMany({
    where: { trainerId, key: { in: keys } },
    omit: { trainerId: true, givenAt: true },
  });
}

/** False if one of the keys has been answered meanwhile. */
export async function writeAnswers(
  db: Prisma.TransactionClient,
  trainerId: string,
  answers: readonly Answer[],
  givenAt: Date,
): Promise<boolean> {
  if (answers.length === 0) return true;
  const data = answers.map((answer) => ({ ...answer, trainerId, givenAt }));
  return (await db.answer.createMany({ data, skipDuplicates: true })).count === answers.length;
}

export async function pruneAnswers(
  db: Prisma.TransactionClient,
  trainerId: string,
  now: Date,
): Promise<void> {
  await db.answer.deleteMany({
    where: { trainerId, givenAt: { lt: new Date(now.getTime() - KEPT_FOR_MS) } },
  });
}
