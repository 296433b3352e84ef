import { LRUCache } from 'lru-cache';
import type { Accounts, HeldSecret, TokenHolder } from '../store/accounts.js';
import type { ChangePoller } from './change-poller.js';
import { hashOf, isWellFormed } from './secrets.js';

const MAX_CACHED = 50_000;

interface CachedHolder extends TokenHolder {
  readonly epoch: number | undefined;
}

/** Finds the holder of a token or share key. Those in use are cached, so they work during an outage. */
export class Tokens {
  /** By the token itself, since hashing it would be a tenth of the work of a request. */
  readonly #holders = new LRUCache<string, CachedHolder>({
    max: MAX_CACHED,
    dispose: ({ handle }, token) => {
      const tokens = this.#tokensByHandle.get(handle);
      if (tokens?.delete(token) && tokens.size === 0) this.#tokensByHandle.delete(handle);
    },
  });
  readonly #tokensByHandle = new Map<string, Set<string>>();
  /** For each running look-up, the hashes of the trainers who have changed since it began. */
  readonly #lookUps = new Set<Map<string, readonly string[]>>();

  constructor(
    private readonly kind: HeldSecret,
    private readonly accounts: Accounts,
    private readonly poller: ChangePoller,
  ) {
    poller.listen({ onChange: ({ handle, secretHashes }) => this.#keepOnly(handle, secretHashes) });
  }

  async holderOf(token: string): Promise<TokenHolder | undefined> {
    const known = this.#holders.get(token);
    if (known && this.poller.isCurrent(known.epoch)) return known;
    return isWellFormed(this.kind, token) ? this.#lookUp(token) : undefined;
  }

  dropThoseOf(handle: string): void {
    this.#keepOnly(handle, []);
  }

  async #lookUp(token: string): Promise<TokenHolder | undefined> {
    const epoch = await this.poller.epoch();
    const newHashes = new Map<string, readonly string[]>();
    this.#lookUps.add(newHashes);
    try {
      const holder = await this.accounts.holderOf(this.kind, hashOf(token));
      this.#holders.delete(token);
      if (holder && (newHashes.get(holder.handle)?.includes(holder.hash) ?? true)) {
        this.#holders.set(token, { ...holder, epoch });
        const tokens = this.#tokensByHandle.get(holder.handle) ?? new Set();
        this.#tokensByHandle.set(holder.handle, tokens.add(token));
      }
      return holder;
    } finally {
      this.#lookUps.delete(newHashes);
    }
  }

  #keepOnly(handle: string, hashes: readonly string[]): void {
    for (const newHashes of this.#lookUps) newHashes.set(handle, hashes);
    for (const token of this.#tokensByHandle.get(handle) ?? []) {
      if (!hashes.includes(this.#holders.peek(token)?.hash ?? '')) this.#holders.delete(token);
    }
  }
}
