import { isUnavailable, PokedexError } from '../domain/errors.js';
import type { JournalEvent } from '../store/journal.js';
import type { KnownHead, Store } from '../store/store.js';
import type { PokedexVersion } from './pokedex-version.js';
import type { Sync, Watcher } from './sync.js';

export type { JournalEvent };

const DONE = { done: true, value: undefined } as const;

/**
 * A trainer's changes after some revision, in order and with no gap. It reads the journal only as
 * fast as it is asked, so a slow consumer piles nothing up here.
 */
export class Feed implements AsyncIterableIterator<JournalEvent>, Watcher {
  head: KnownHead;
  readonly #stopWatching: () => void;
  #ready: JournalEvent[] = [];
  #mayHaveNews = true;
  #isClosed = false;
  #onWake: (() => void) | undefined;

  constructor(
    private readonly store: Store,
    sync: Sync,
    { handle, isStored, trainerId, revision }: PokedexVersion,
    after = revision,
  ) {
    if (after < 0 || after > revision) {
      const message = `"after" must be a revision from 0 to ${revision}, but got ${after}.`;
      throw new PokedexError('BAD_USER_INPUT', message);
    }
    this.head = { handle, id: isStored ? trainerId : null, revision: after };
    this.#stopWatching = sync.watch(this);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  wake(): void {
    this.#mayHaveNews = true;
    this.#onWake?.();
  }

  async next(): Promise<IteratorResult<JournalEvent>> {
    while (!this.#isClosed) {
      const value = this.#ready.shift();
      if (value) return { done: false, value };
      if (!this.#mayHaveNews) await new Promise<void>((resolve) => (this.#onWake = resolve));
      else await this.#refill();
    }
    return DONE;
  }

  return(): Promise<IteratorResult<JournalEvent>> {
    this.#isClosed = true;
    this.#stopWatching();
    this.wake();
    return Promise.resolve(DONE);
  }

  async #refill(): Promise<void> {
    this.#mayHaveNews = false;
    try {
      await this.#read();
    } catch (error) {
      // Polling wakes the feed again once the database is back.
      if (isUnavailable(error)) return;
      await this.return();
      throw error;
    }
  }

  async #read(): Promise<void> {
    const { handle, id, revision } = this.head;
    const latest = await this.store.head(handle);
    if (id !== null && latest?.id !== id) {
      throw new PokedexError('UNKNOWN_TRAINER', 'The trainer has been deleted.');
    }
    if (!latest) return;

    const events =
      latest.revision > revision ? await this.store.eventsAfter(latest.id, revision) : [];
    if (events.some((event, index) => event.activity.revision !== revision + 1 + index)) {
      const message = `The journal no longer reaches back to revision ${revision}. Read the Pokédex anew, and subscribe from its revision.`;
      throw new PokedexError('LIMIT_EXCEEDED', message);
    }
    this.#ready = events;
    this.head = { handle, id: latest.id, revision: revision + events.length };
    if (this.head.revision < latest.revision) this.#mayHaveNews = true;
  }
}
