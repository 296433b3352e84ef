import type { Prisma } from './generated/client.js';
import { parseResult } from './stored-json.js';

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
