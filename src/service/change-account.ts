import { isUnavailable, PokedexError, quote } from '../domain/errors.js';
import { inDoubt } from '../store/translate-error.js';
import type { PartsWithSync } from './sync.js';

export function unknownTrainer(handle: string): PokedexError {
  const message = `There is no trainer with the handle ${quote(handle)}.`;
  return new PokedexError('UNKNOWN_TRAINER', message);
}

/** Runs a change to what a trainer has beside their Pokédex, in their turn. It makes no revision. */
export function changeAccount<Result>(
  { store, queue, tokens, shareKeys, sync }: PartsWithSync,
  handle: string,
  change: () => Promise<Result>,
): Promise<Result> {
  return queue.run(handle, async () => {
    store.health.refuseIfOutdated();
    // These have no journal, so only an outage found beforehand is certain.
    await store.ping();
    try {
      return await change();
    } catch (error) {
      if (!isUnavailable(error) || error.details.outdated) throw error;
      throw inDoubt('Check first. A token, link or key that was lost has to be made anew.', error);
    } finally {
      tokens.dropThoseOf(handle);
      shareKeys.dropThoseOf(handle);
      sync.publish(handle);
    }
  });
}
