import { isUnavailable, PokedexError } from '../domain/errors.js';
import type { JournalEvent } from '../store/journal.js';
import type { KnownHead, Store } from '../store/store.js';
import type { PokedexVersion } from './pokedex-version.js';
import { sharedJournalOf, type SharedJournal } from './shared-journal.js';
import type { Sync, Watcher } from './sync.js';

export type { JournalEvent };

const DONE = { done: true, value: undefined } as const;

/**
 * A trainer's changes after some revision, in order and with no gap. It holds only its place in
 * the journal, so a slow consumer piles nothing up, and holds up no other.
 */
export class Feed implements AsyncIterableIterator<JournalEvent>, Watcher {
  head: KnownHead;
  readonly #stopWatching: () => void;
  readonly #journal: SharedJournal;
  readonly #since: number;
  #mayHaveNews = true;
  #isClosed = false;
  #onWake: (() => void) | undefined;

  constructor(
    store: Store,
    sync: Sync,
    { handle, isStored, trainerId, revision }: PokedexVersion,
    after = revision,
  ) {
    if (after < 0 || after > revision) {
      const message = `"after" must be a revision from 0 to ${revision}, but got ${after}.`;
      throw new PokedexError('BAD_USER_INPUT', message);
    }
    this.head = { handle, id: isStored ? trainerId : null, revision: after };
    this.#journal = sharedJournalOf(store);
    this.#since = this.#journal.time();
    this.#stopWatching = sync.watch(this);
    this.wake();
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  wake(): void {
    this.#journal.forgetHead(this.head.handle);
    this.#mayHaveNews = true;
    this.#onWake?.();
  }

  async next(): Promise<IteratorResult<JournalEvent>> {
    while (!this.#isClosed) {
      if (!this.#mayHaveNews) {
        await new Promise<void>((resolve) => (this.#onWake = resolve));
        continue;
      }
      const value = await this.#tryToRead();
      if (value) return { done: false, value };
    }
    return DONE;
  }

  return(): Promise<IteratorResult<JournalEvent>> {
    this.#isClosed = true;
    this.#stopWatching();
    this.wake();
    return Promise.resolve(DONE);
  }

  async #tryToRead(): Promise<JournalEvent | undefined> {
    this.#mayHaveNews = false;
    try {
      const event = await this.#read();
      return this.#isClosed ? undefined : event;
    } catch (error) {
      // The feed is woken again once the database is back.
      if (isUnavailable(error)) return undefined;
      await this.return();
      throw error;
    }
  }

  async #read(): Promise<JournalEvent | undefined> {
    const { handle, id, revision } = this.head;
    const latest = await this.#journal.head(handle);
    if (id !== null && latest?.id !== id) {
      throw new PokedexError('UNKNOWN_TRAINER', 'The trainer has been deleted.');
    }
    if (!latest) return undefined;
    this.head = { handle, id: latest.id, revision };
    if (latest.revision <= revision) return undefined;

    const event = await this.#journal.event(latest.id, revision + 1, this.#since);
    if (!event) {
      // The journal also goes with its trainer.
      this.#journal.forgetHead(handle);
      if ((await this.#journal.head(handle))?.id !== latest.id) return this.#read();
      const message = `The journal no longer reaches back to revision ${revision}. Read the Pokédex anew, and subscribe from its revision.`;
      throw new PokedexError('LIMIT_EXCEEDED', message);
    }
    this.head = { handle, id: latest.id, revision: revision + 1 };
    if (this.head.revision < latest.revision) this.#mayHaveNews = true;
    return event;
  }
}
