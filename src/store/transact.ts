import { LostRace } from './commit.js';
import type { Prisma, PrismaClient } from './generated/client.js';
import { translatingErrors } from './translate-error.js';

/** IN_DOUBT: the connection was lost after COMMIT may have been sent. Only the journal knows. */
export type CommitOutcome = 'LANDED' | 'LOST_RACE' | 'IN_DOUBT';

/** If it throws, nothing was committed. */
export function transact(
  prisma: PrismaClient,
  write: (db: Prisma.TransactionClient) => Promise<void>,
): Promise<CommitOutcome> {
  let outcomeOfFailure: CommitOutcome | undefined;
  return translatingErrors(() =>
    prisma
      .$transaction(async (db) => {
        await write(db);
        outcomeOfFailure = 'IN_DOUBT';
      })
      .then(
        () => 'LANDED',
        (error: unknown) => {
          if (error instanceof LostRace) return 'LOST_RACE';
          if (outcomeOfFailure) return outcomeOfFailure;
          throw error;
        },
      ),
  );
}
