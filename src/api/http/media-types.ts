import type { IncomingMessage } from 'node:http';
import { LRUCache } from 'lru-cache';

/** What Apollo answers to each Accept header, so that the shortcut need not negotiate. */
export class MediaTypes {
  readonly #byAccept = new LRUCache<string, string>({ max: 100 });

  for({ headers }: IncomingMessage): string | undefined {
    return this.#byAccept.peek(headers.accept ?? '');
  }

  learn({ headers }: IncomingMessage, type: string | undefined): void {
    this.#byAccept.set(headers.accept ?? '', type);
  }
}
