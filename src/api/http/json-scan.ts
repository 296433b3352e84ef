import { MEGABYTE, REQUEST_LIMITS } from '../limits/request-limits.js';
import { HttpError } from './http-error.js';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LETTER_U = 0x75;
const FIRST_BEYOND_ASCII = 0x80;
const FIRST_BEYOND_LATIN_1 = 0xc4;
const HEAP_PER_STRUCTURE_BYTE = 20;

/** Looks at a JSON text as it arrives, to learn what parsing it will take. */
export class JsonScan {
  #bytes = 0;
  #structureBytes = 0;
  #highest = 0;
  #hasUnicodeEscape = false;
  #inString = false;
  #isEscaped = false;

  get isAscii(): boolean {
    return this.#highest < FIRST_BEYOND_ASCII;
  }

  /** One wide character doubles a string. Unless it is ASCII, the text is on the heap as well. */
  get heapBytes(): number {
    const width = this.#hasUnicodeEscape || this.#highest >= FIRST_BEYOND_LATIN_1 ? 2 : 1;
    const copies = this.isAscii ? 1 : 2;
    return this.#bytes * width * copies + this.#structureBytes * HEAP_PER_STRUCTURE_BYTE;
  }

  /** Only a file makes a body large. As many bytes of `{},` would take gigabytes to parse. */
  add(chunk: Buffer): void {
    this.#bytes += chunk.length;
    for (let index = 0; index < chunk.length; index += 1) {
      const byte = chunk[index] ?? 0;
      if (byte > this.#highest) this.#highest = byte;
      if (!this.#inString) this.#structureBytes += 1;
      if (this.#isEscaped) {
        this.#isEscaped = false;
        this.#hasUnicodeEscape ||= byte === LETTER_U;
      } else if (byte === QUOTE) this.#inString = !this.#inString;
      else if (byte === BACKSLASH) this.#isEscaped = true;
    }
    const limit = REQUEST_LIMITS.structureBytes;
    if (this.#structureBytes <= limit) return;
    const message = `A body may hold at most ${limit / MEGABYTE} MB outside its strings, but this one has more.`;
    throw new HttpError(413, 'LIMIT_EXCEEDED', message);
  }
}
