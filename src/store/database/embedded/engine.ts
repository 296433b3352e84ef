import { Worker } from 'node:worker_threads';
import type { ErrorListener } from '../connection.js';
import { messageOf } from '../open-error.js';

/** Whole messages of PostgreSQL's wire protocol, or the order to shut down. */
export type EngineRequest = Uint8Array | 'stop';

/** Start-up and each request get `bytes` once, in order. `fatal` comes just before an exit. */
export type EngineReply = { readonly bytes: Uint8Array } | { readonly fatal: string };

// A worker needs compiled JavaScript. This path finds it from src/ as well as from dist/.
const WORKER_FILE = new URL('../../../../dist/store/database/embedded/worker.js', import.meta.url);

interface Waiter {
  resolve(bytes: Uint8Array): void;
  reject(error: Error): void;
}

/** One run of PGlite on a directory. When its thread dies, every request fails. */
export class Engine {
  readonly #worker: Worker;
  readonly #waiters: Waiter[] = [];
  readonly #exited: Promise<void>;
  #failure: Error | undefined;
  #onCrash: ErrorListener | undefined;

  static async start(directory: string, onCrash: ErrorListener): Promise<Engine> {
    const engine = new Engine(directory);
    await engine.#nextReply();
    engine.#onCrash = onCrash;
    return engine;
  }

  private constructor(directory: string) {
    let cause: string | undefined;
    // Some of the process's own flags, such as --input-type, would stop a worker from loading.
    this.#worker = new Worker(WORKER_FILE, { workerData: directory, execArgv: [] });
    this.#worker.on('message', (reply: EngineReply) => {
      if ('fatal' in reply) cause ??= reply.fatal;
      else this.#waiters.shift()?.resolve(reply.bytes);
    });
    this.#worker.on('error', (error) => (cause ??= messageOf(error)));
    this.#exited = new Promise((resolve) => {
      this.#worker.once('exit', (status) => {
        this.#failure = new Error(`The embedded database stopped: ${cause ?? `status ${status}`}`);
        for (const waiter of this.#waiters.splice(0)) waiter.reject(this.#failure);
        this.#onCrash?.(this.#failure);
        resolve();
      });
    });
  }

  get running(): boolean {
    return this.#failure === undefined;
  }

  exchange(messages: Uint8Array): Promise<Uint8Array> {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#worker.postMessage(messages satisfies EngineRequest);
    return this.#nextReply();
  }

  stop(): Promise<void> {
    this.#onCrash = undefined;
    this.#worker.postMessage('stop' satisfies EngineRequest);
    return this.#exited;
  }

  #nextReply(): Promise<Uint8Array> {
    return new Promise((resolve, reject) => this.#waiters.push({ resolve, reject }));
  }
}
