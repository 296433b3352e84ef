import { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { Engine } from './engine.js';

/** Parse, Bind, Describe, Execute and Close wait for the Sync that ends their query. */
const AWAITS_SYNC = new Set(Buffer.from('PBDEC'));
const TERMINATE = 'X'.charCodeAt(0);
const SLICE_BYTES = 256 * 1024;

type Done = (error?: Error | null) => void;

/** As much of a TCP socket as `pg` uses, leading to the embedded database. No port is opened. */
export class EngineSocket extends Duplex {
  readonly #findEngine: () => Promise<Engine>;
  // A socket keeps to one engine: a transaction must not continue on a restarted one.
  #engine: Promise<Engine> | undefined;
  #held: Buffer[] = [];

  constructor(findEngine: () => Promise<Engine>) {
    super();
    this.#findEngine = findEngine;
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): this {
    return this;
  }

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }

  override _read(): void {
    // Replies are pushed as they arrive.
  }

  /** `pg` writes one whole message at a time. */
  override _write(message: Buffer, _encoding: string, done: Done): void {
    const type = message.readUInt8(0);
    if (type !== TERMINATE) this.#held.push(message);
    if (type === TERMINATE || AWAITS_SYNC.has(type)) done();
    else this.#exchange(Buffer.concat(this.#held.splice(0))).then(() => done(), done);
  }

  override _final(done: Done): void {
    this.push(null);
    done();
  }

  async #exchange(messages: Buffer): Promise<void> {
    const engine = await (this.#engine ??= this.#findEngine());
    const reply = await engine.exchange(messages);
    for (let start = 0; start < reply.length; start += SLICE_BYTES) {
      // Other requests are served while a large result is parsed.
      if (start > 0) await setImmediate();
      this.push(reply.subarray(start, start + SLICE_BYTES));
    }
  }
}
