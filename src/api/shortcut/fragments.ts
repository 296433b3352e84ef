import { MEGABYTE } from '../limits/request-limits.js';

const MOST_BYTES = 16 * MEGABYTE;
const BYTES_PER_ENTRY = 100;

/** The JSON that was written for some object of the catalog, by the selection that it was for. */
export class Fragments {
  /** Weak, since a selection holds its whole query. */
  #bySelection = new WeakMap<object, WeakMap<object, string>>();
  #bytes = 0;

  get(selection: object, source: object): string | undefined {
    return this.#bySelection.get(selection)?.get(source);
  }

  keep(selection: object, source: object, written: string): string {
    // Text that was put together in pieces stays a tree of them, many times its size, until copied.
    const text = Buffer.from(written).toString();
    this.#bytes += 2 * text.length + BYTES_PER_ENTRY;
    if (this.#bytes > MOST_BYTES) {
      this.#bySelection = new WeakMap();
      this.#bytes = 0;
      return text;
    }
    const known = this.#bySelection.get(selection) ?? new WeakMap<object, string>();
    this.#bySelection.set(selection, known.set(source, text));
    return text;
  }
}
