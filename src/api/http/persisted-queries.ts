// Automatic persisted queries. A hash is turned back into its text before anything else looks at
// the request, so the limits, the query cache and the shortcut treat it as they would that text.
import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { MEGABYTE, REQUEST_LIMITS } from '../limits/request-limits.js';
import { HttpError } from './http-error.js';

const CACHE_BYTES = 4 * MEGABYTE;
const BYTES_PER_ENTRY = 200;

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

function refuse(message: string): never {
  throw new HttpError(400, 'BAD_REQUEST', message);
}

function hashIn(extension: unknown): string {
  const { version, sha256Hash } = extension as Record<string, unknown>;
  if (version !== 1) refuse('extensions.persistedQuery.version must be 1, but is not.');
  if (typeof sha256Hash !== 'string' || !/^[\da-f]{64}$/i.test(sha256Hash)) {
    refuse('extensions.persistedQuery.sha256Hash must be 64 hexadecimal digits, but is not.');
  }
  return sha256Hash.toLowerCase();
}

export class PersistedQueries {
  readonly #texts = new LRUCache<string, string>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (text) => 2 * text.length + BYTES_PER_ENTRY,
  });

  /** The text that `extensions.persistedQuery` stands for. `sent` is the request's own, if any. */
  textOf(extension: unknown, sent: string | undefined): string {
    const hash = hashIn(extension);
    if (sent === undefined) {
      const text = this.#texts.get(hash);
      if (text !== undefined) return text;
      // Clients know this by its very words, and some read errors only from a 200.
      throw new HttpError(200, 'PERSISTED_QUERY_NOT_FOUND', 'PersistedQueryNotFound');
    }
    // A longer text holds a file. It is never kept, so its hash does not matter.
    if (sent.length > REQUEST_LIMITS.queryCharacters || sha256(sent) === hash) return sent;
    return refuse(
      'extensions.persistedQuery.sha256Hash must be the hash of the query, but is not.',
    );
  }

  /** Call it for a text that is valid and within the limits. */
  keep(text: string): void {
    if (text.length > REQUEST_LIMITS.queryCharacters) return;
    // A copy, since a text that was cut from an address would keep all of that in memory.
    this.#texts.set(sha256(text), Buffer.from(text).toString());
  }
}
