import type { Prisma } from './generated/client.js';
import { parseResult } from './stored-json.js';

const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

/** What was answered to an idempotency key. It is written with the change, or not at all. */
export interface IdempotencyRecord {
  readonly key: string;
  /** A hash of the input, which tells a retry from another use of the key. */
  readonly fingerprint: string;
  readonly revision: number;
  readonly result: { readonly madeRevision?: boolean };
}

export async function readIdempotencyRecords(
  db: Prisma.TransactionClient,
  trainerId: string,
  keys: string[],
): Promise<IdempotencyRecord[]> {
  if (keys.length === 0) return [];
  const rows = await db.idempotencyRecord.findMany({ where: { trainerId, key: { in: keys } } });
  return rows.map((row) => ({ ...row, result: parseResult(row) }));
}

export async function pruneIdempotencyRecords(
  db: Prisma.TransactionClient,
  trainerId: string,
  now: Date,
): Promise<void> {
  await db.idempotencyRecord.deleteMany({
    where: { trainerId, givenAt: { lt: new Date(now.getTime() - KEPT_FOR_MS) } },
  });
}
