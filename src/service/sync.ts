import { isUnavailable } from '../domain/errors.js';
import type { KnownHead, Store } from '../store/store.js';
import type { KeyedQueue } from './keyed-queue.js';
import type { LoadedPokedexes } from './loaded-pokedexes.js';
import type { Tokens } from './tokens.js';

/** Leaves room within a second for the poll itself, and for catching up. */
const POLL_MS = 500;

/** A subscription, as far as keeping up is concerned. */
export interface Watcher {
  readonly head: KnownHead;
  wake(): void;
}

export interface SyncDependencies {
  readonly store: Store;
  readonly loaded: LoadedPokedexes;
  readonly queue: KeyedQueue;
  readonly tokens: Tokens;
  readonly onError: (error: Error) => void;
}

/**
 * Keeps this instance up with what the others commit. Their announcements make that prompt, but can
 * be lost; comparing revisions with the database makes it certain.
 */
export class Sync {
  readonly #watchers = new Map<string, Set<Watcher>>();
  readonly #catchingUp = new Set<string>();
  /** Trainers whose last commit may or may not have been saved. */
  readonly #unknownCommits = new Set<string>();
  readonly #timer = setInterval(() => this.#tick(), POLL_MS).unref();
  #polling: Promise<void> | undefined;
  #isClosed = false;

  constructor(private readonly dependencies: SyncDependencies) {
    dependencies.store.peers?.onAnnouncement((handle) => this.#catchUp(handle));
  }

  get watcherCount(): number {
    return [...this.#watchers.values()].reduce((sum, { size }) => sum + size, 0);
  }

  /** Tells subscriptions, here and on other instances, that a trainer has changed. */
  publish(handle: string): void {
    this.dependencies.store.peers?.announce(handle);
    this.#wake(handle);
  }

  markUnknownCommit(handle: string): void {
    this.#unknownCommits.add(handle);
  }

  hasUnknownCommit(handle: string): boolean {
    return this.#unknownCommits.has(handle);
  }

  /** Returns the way to stop. */
  watch(watcher: Watcher): () => void {
    const { handle } = watcher.head;
    const watchers = this.#watchers.get(handle) ?? new Set();
    this.#watchers.set(handle, watchers.add(watcher));
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0) this.#watchers.delete(handle);
    };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#timer);
    await this.#polling;
  }

  #wake(handle: string): void {
    for (const watcher of this.#watchers.get(handle) ?? []) watcher.wake();
  }

  #catchUp(handle: string): void {
    const { store, loaded, queue } = this.dependencies;
    this.#wake(handle);
    if (this.#isClosed || this.#catchingUp.has(handle) || !loaded.peek(handle)) return;
    this.#catchingUp.add(handle);
    queue
      .run(handle, async () => {
        this.#catchingUp.delete(handle);
        const known = loaded.peek(handle);
        if (known) await loaded.catchUp(store, known);
        this.#unknownCommits.delete(handle);
      })
      .catch((error: unknown) => this.#report(error));
  }

  #tick(): void {
    this.#polling ??= this.#poll()
      .catch((error: unknown) => this.#report(error))
      .finally(() => (this.#polling = undefined));
  }

  async #poll(): Promise<void> {
    const { store, loaded, tokens } = this.dependencies;
    for (const handle of this.#unknownCommits) {
      if (!loaded.peek(handle)) this.#unknownCommits.delete(handle);
      this.#catchUp(handle);
    }
    if (!store.peers) return;
    const watched = [...this.#watchers.values()].flatMap((set) => [...set].map(({ head }) => head));
    const [outdated] = await Promise.all([
      store.outdatedAmong([...loaded.heads(), ...watched]),
      tokens.dropRevoked(),
    ]);
    for (const handle of outdated) this.#catchUp(handle);
  }

  /** While the database is away there is nothing to do but try again at the next poll. */
  #report(error: unknown): void {
    if (!isUnavailable(error)) this.dependencies.onError(error as Error);
  }
}
