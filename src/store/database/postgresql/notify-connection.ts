import type pg from 'pg';
import type { Peers } from '../connection.js';

const CHANNEL = 'pokedex_changed';
const BEAT_MS = 400;
/** Beats, not seconds: a long pause of our own event loop must not pass for the database's. */
const BEATS_OF_SILENCE = 6;
/** A notification holds under 8,000 bytes, and a handle up to 64. */
const HANDLES_PER_NOTICE = 100;

export interface NotifyOptions {
  readonly createClient: () => pg.Client;
  /** Called when the database stops answering without closing its connections. */
  readonly onSilence: () => void;
}

/** A connection of its own, which carries news between instances and feels the database's pulse. */
export class NotifyConnection implements Peers {
  readonly #options: NotifyOptions;
  readonly #listeners: ((handle: string) => void)[] = [];
  readonly #unannounced = new Set<string>();
  readonly #timer = setInterval(() => this.#beat(), BEAT_MS).unref();
  #client: pg.Client | undefined;
  #isWaiting = false;
  #missedBeats = 0;

  constructor(options: NotifyOptions) {
    this.#options = options;
    this.#beat();
  }

  get isSilent(): boolean {
    return this.#missedBeats >= BEATS_OF_SILENCE;
  }

  // After the commit rather than in it: a transaction that notifies holds a lock on the whole
  // cluster while it flushes, which would make all trainers wait for each other.
  announce(handle: string): void {
    this.#unannounced.add(handle);
    if (this.#client && !this.#isWaiting) void this.#speak();
  }

  onAnnouncement(listener: (handle: string) => void): void {
    this.#listeners.push(listener);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#hangUp();
  }

  #beat(): void {
    if (!this.#isWaiting) void this.#speak();
    else if (++this.#missedBeats === BEATS_OF_SILENCE) this.#options.onSilence();
  }

  async #speak(): Promise<void> {
    this.#isWaiting = true;
    const handles = [...this.#unannounced].slice(0, HANDLES_PER_NOTICE);
    for (const handle of handles) this.#unannounced.delete(handle);
    try {
      const client = this.#client ?? (await this.#connect());
      await (handles.length === 0
        ? client.query('SELECT 1')
        : client.query('SELECT pg_notify($1, $2)', [CHANNEL, handles.join(' ')]));
      this.#missedBeats = 0;
    } catch (error) {
      // A refusal is an answer too: other connections will get it as fast. Polling makes up for
      // the news that was lost.
      if (!/timeout/i.test(String(error))) this.#missedBeats = 0;
      this.#hangUp();
    }
    this.#isWaiting = false;
    if (this.#client && this.#unannounced.size > 0) void this.#speak();
  }

  async #connect(): Promise<pg.Client> {
    const client = this.#options.createClient();
    this.#client = client;
    await client.connect();
    const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    client.on('notification', ({ payload = '', processId }) => {
      if (processId === rows[0]?.pid) return;
      for (const handle of payload.split(' ')) for (const listen of this.#listeners) listen(handle);
    });
    await client.query(`LISTEN ${CHANNEL}`);
    return client;
  }

  #hangUp(): void {
    this.#client?.connection.stream.destroy();
    this.#client = undefined;
  }
}
