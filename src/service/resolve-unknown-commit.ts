import { setTimeout as sleep } from 'node:timers/promises';
import { isUnavailable, PokedexError } from '../domain/errors.js';
import type { Commit } from '../store/commit.js';
import type { Store } from '../store/store.js';

const PAUSES_MS = [0, 100, 400];

/**
 * Says whether a commit whose reply was lost is in the database. False means that it never will be.
 *
 * The journal knows what has landed, but the lost COMMIT may still be on its way. Sending the same
 * commit again settles that, since only one can take its revision; and if the revision has moved by
 * then, it may be the first attempt that moved it.
 */
export async function resolveUnknownCommit(store: Store, commit: Commit): Promise<boolean> {
  for (const pause of PAUSES_MS) {
    await sleep(pause);
    try {
      if (await store.hasLanded(commit)) return true;
      const outcome = await store.commitAlone(commit);
      if (outcome !== 'IN_DOUBT') return outcome === 'LANDED' || (await store.hasLanded(commit));
    } catch (error) {
      if (!isUnavailable(error)) throw error;
    }
  }
  throw new PokedexError(
    'UNAVAILABLE',
    'The database stopped answering, and the change may or may not have been saved. Repeat it with the same idempotencyKey, or check first.',
    { inDoubt: true },
  );
}
