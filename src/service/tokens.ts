import { createHash, randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Accounts, TokenHolder } from '../store/accounts.js';

const TOKEN = /^pdx_[\w-]{43}$/;
const MOST_REMEMBERED = 50_000;

export function newToken(): string {
  return `pdx_${randomBytes(32).toString('base64url')}`;
}

/** A plain hash will do: 256 random bits cannot be guessed, however fast each guess is. */
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** Whose a token is. Tokens in use are remembered, so they keep working while the database is down. */
export class Tokens {
  readonly #holders = new LRUCache<string, TokenHolder>({ max: MOST_REMEMBERED });

  constructor(private readonly accounts: Accounts) {}

  async holderOf(token: string): Promise<TokenHolder | undefined> {
    if (!TOKEN.test(token)) return undefined;
    const hash = hashOf(token);
    const known = this.#holders.get(hash);
    if (known) return known;
    const holder = await this.accounts.holderOf(hash);
    if (holder) this.#holders.set(hash, holder);
    return holder;
  }

  dropThoseOf(handle: string): void {
    for (const [hash, holder] of [...this.#holders.entries()]) {
      if (holder.handle === handle) this.#holders.delete(hash);
    }
  }

  /** Finds out which ones another instance has revoked. */
  async dropRevoked(): Promise<void> {
    for (const hash of await this.accounts.revokedAmong([...this.#holders.keys()])) {
      this.#holders.delete(hash);
    }
  }
}
