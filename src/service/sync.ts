import { LRUCache } from 'lru-cache';
import { isUnavailable } from '../domain/errors.js';
import { isSameHead, NO_TRAINER, type Head } from '../store/head.js';
import type { KnownHead } from '../store/store.js';
import type { ServiceParts } from './service-parts.js';
import { headOf, type PokedexVersion } from './pokedex-version.js';

const MAX_CHECKED = 50_000;

/** A subscription that waits for a trainer's next change. */
export interface Watcher {
  readonly head: KnownHead;
  wake(): void;
  /** Like `wake`, when what it has read ahead may be of a history that the database has lost. */
  wakeAfterGap(): void;
}

interface PolledHead extends Head {
  /** The `performance.now()` at which the poll began. */
  readonly askedAt: number;
}

/** `Sync` is made from the other parts, so it is not among them. */
export type PartsWithSync = ServiceParts & { readonly sync: Sync };

/** Keeps the loaded Pokédexes and the subscriptions up with what any instance commits. */
export class Sync {
  readonly #watchers = new Map<string, Set<Watcher>>();
  /** The epoch in which each trainer was last compared with the database. */
  readonly #checkedIn = new LRUCache<string, number>({ max: MAX_CHECKED });
  /** For each trainer with a catch-up queued, the head that it must reach. */
  readonly #targets = new Map<string, PolledHead | undefined>();
  /** Trainers with a commit that may be missing from memory, because the database failed. */
  readonly #unknownCommits = new Set<string>();

  constructor(private readonly dependencies: ServiceParts) {
    dependencies.poller.listen({
      onChange: (trainer, askedAt) => this.#onChange(trainer, askedAt),
      onGap: () => this.#recoverFromGap(),
      isWaiting: () => this.#watchers.size > 0,
    });
  }

  get watcherCount(): number {
    return [...this.#watchers.values()].reduce((sum, { size }) => sum + size, 0);
  }

  /** Tells this instance's subscriptions that a trainer has changed. */
  publish(handle: string): void {
    for (const watcher of this.#watchers.get(handle) ?? []) watcher.wake();
  }

  markUnknownCommit(handle: string): void {
    this.#unknownCommits.add(handle);
  }

  hasUnknownCommit(handle: string): boolean {
    return this.#unknownCommits.has(handle);
  }

  /** Whether the trainer's loaded Pokédex can be read without asking the database. */
  isCurrent(handle: string): boolean {
    return this.dependencies.poller.isCurrent(this.#checkedIn.get(handle));
  }

  /** Whether that is the latest version. This does not wait for a change under way. */
  async confirm(known: PokedexVersion): Promise<boolean> {
    const { store, poller } = this.dependencies;
    const epoch = await poller.epoch();
    const latest = (await store.head(known.handle)) ?? NO_TRAINER;
    if (!isSameHead(headOf(known), latest)) return false;
    this.#checkedIn.set(known.handle, epoch);
    return true;
  }

  /** Loads the trainer or catches up. Call it only in their turn of the queue. */
  async readLatest(handle: string): Promise<PokedexVersion> {
    const { store, loaded, poller } = this.dependencies;
    const epoch = await poller.epoch();
    const known = loaded.get(handle);
    const latest = await (known ? loaded.catchUp(store, known) : loaded.load(store, handle));
    this.#checkedIn.set(handle, epoch);
    this.#unknownCommits.delete(handle);
    return latest;
  }

  /** Returns a function that stops watching. */
  watch(watcher: Watcher): () => void {
    const { handle } = watcher.head;
    const watchers = this.#watchers.get(handle) ?? new Set();
    this.#watchers.set(handle, watchers.add(watcher));
    this.dependencies.poller.markActive();
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0) this.#watchers.delete(handle);
    };
  }

  #recoverFromGap(): void {
    for (const watchers of this.#watchers.values()) {
      for (const watcher of watchers) watcher.wakeAfterGap();
    }
    // Running work may still cache what it read before the gap.
    const busy = this.dependencies.queue.keys();
    for (const handle of [...this.#unknownCommits, ...busy]) this.#catchUp(handle);
  }

  #onChange({ handle, ...latest }: KnownHead, askedAt: number): void {
    for (const watcher of this.#watchers.get(handle) ?? []) {
      if (!isSameHead(watcher.head, latest)) watcher.wake();
    }
    this.#catchUp(handle, { ...latest, askedAt });
  }

  /** A poll may be older than our own commit. Any other head that is behind memory may be a fork. */
  #hasReached(known: PokedexVersion, polled: PolledHead): boolean {
    const head = headOf(known);
    const isAhead = head.id === polled.id && head.revision > polled.revision;
    return isAhead
      ? this.dependencies.loaded.wasKeptAfter(known, polled.askedAt)
      : isSameHead(head, polled);
  }

  /** It queues even for a trainer who is not loaded, since an older version may be loading. */
  #catchUp(handle: string, target?: PolledHead): void {
    const { store, loaded, queue, onError } = this.dependencies;
    const isQueued = this.#targets.has(handle);
    // With no target it must ask the database, so a later poll does not give it one.
    if (!isQueued || this.#targets.get(handle)) this.#targets.set(handle, target);
    if (isQueued) return;
    void queue.run(handle, async () => {
      const latest = this.#targets.get(handle);
      this.#targets.delete(handle);
      const known = loaded.peek(handle);
      try {
        const isUpToDate = known && latest && this.#hasReached(known, latest);
        if (known && (!isUpToDate || this.hasUnknownCommit(handle)))
          await loaded.catchUp(store, known);
        this.#unknownCommits.delete(handle);
      } catch (error) {
        this.markUnknownCommit(handle);
        if (!isUnavailable(error)) onError(error as Error);
      }
    });
  }
}
