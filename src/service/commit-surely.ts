import { setTimeout as sleep } from 'node:timers/promises';
import { PokedexError } from '../domain/errors.js';
import type { Commit } from '../store/commit.js';
import type { Store } from '../store/store.js';

const RETRY_PAUSES_MS = [0, 100, 400];

function isUnavailable(error: unknown): boolean {
  return error instanceof PokedexError && error.code === 'UNAVAILABLE';
}

/**
 * Commits, and says whether the commit is in the database (false: the revision had moved).
 *
 * A connection can be lost between COMMIT and its reply, so a failure leaves the outcome unknown.
 * The journal knows. Sending the same commit again is safe, since only one can take its revision;
 * and if the revision has moved by then, it may be the first attempt that moved it.
 */
export async function commitSurely(store: Store, commit: Commit): Promise<boolean> {
  let cause: unknown;
  try {
    return await store.commit(commit);
  } catch (error) {
    if (!isUnavailable(error)) throw error;
    cause = error;
  }
  for (const pause of RETRY_PAUSES_MS) {
    await sleep(pause);
    try {
      return (
        (await store.hasLanded(commit)) ||
        (await store.commit(commit)) ||
        (await store.hasLanded(commit))
      );
    } catch (error) {
      if (!isUnavailable(error)) throw error;
    }
  }
  throw new PokedexError(
    'UNAVAILABLE',
    'The database is not answering, so the change may not have been saved. Check before you repeat it.',
    {},
    { cause },
  );
}
