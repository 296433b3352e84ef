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
  /** By the token itself, since hashing it would be a tenth of the work of a request. */
  readonly #holders = new LRUCache<string, TokenHolder & { hash: string }>({
    max: MOST_REMEMBERED,
  });

  constructor(private readonly accounts: Accounts) {}

  async holderOf(token: string): Promise<TokenHolder | undefined> {
    const known = this.#holders.get(token);
    if (known || !TOKEN.test(token)) return known;
    const hash = hashOf(token);
    const holder = await this.accounts.holderOf(hash);
    if (holder) this.#holders.set(token, { ...holder, hash });
    return holder;
  }

  dropThoseOf(handle: string): void {
    this.#drop((holder) => holder.handle === handle);
  }

  /** Finds out which ones another instance has revoked. */
  async dropRevoked(): Promise<void> {
    const hashes = Array.from(this.#holders.values(), ({ hash }) => hash);
    const revoked = new Set(await this.accounts.revokedAmong(hashes));
    if (revoked.size > 0) this.#drop(({ hash }) => revoked.has(hash));
  }

  #drop(test: (holder: TokenHolder & { hash: string }) => boolean): void {
    for (const [token, holder] of [...this.#holders.entries()]) {
      if (test(holder)) this.#holders.delete(token);
    }
  }
}
