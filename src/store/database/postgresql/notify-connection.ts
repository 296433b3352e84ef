import type pg from 'pg';
import type { Peers } from '../connection.js';

const CHANNEL = 'pokedex_changed';
const HEARTBEAT_MS = 400;
/** A count, not a time, so that a stall of our own event loop is not blamed on the database. */
const MAX_MISSED_HEARTBEATS = 6;
/** A notification holds under 8,000 bytes, and a handle up to 64. */
const HANDLES_PER_NOTIFICATION = 100;

interface NotifyOptions {
  readonly createClient: () => pg.Client;
  /** Called when the database stops answering without closing its connections. */
  readonly onUnresponsive: () => void;
}

/** A dedicated connection for LISTEN and NOTIFY between instances, with a heartbeat. */
export class NotifyConnection implements Peers {
  readonly #options: NotifyOptions;
  readonly #listeners: ((handle: string) => void)[] = [];
  readonly #pendingHandles = new Set<string>();
  readonly #timer = setInterval(() => this.#heartbeat(), HEARTBEAT_MS).unref();
  #client: pg.Client | undefined;
  #isWaiting = false;
  #missedHeartbeats = 0;

  constructor(options: NotifyOptions) {
    this.#options = options;
    this.#heartbeat();
  }

  get isUnresponsive(): boolean {
    return this.#missedHeartbeats >= MAX_MISSED_HEARTBEATS;
  }

  // After the commit rather than in it: a transaction that notifies holds a lock on the whole
  // cluster while it flushes, which would make all trainers wait for each other.
  announce(handle: string): void {
    this.#pendingHandles.add(handle);
    if (this.#client && !this.#isWaiting) void this.#notifyOrPing();
  }

  onAnnouncement(listener: (handle: string) => void): void {
    this.#listeners.push(listener);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#disconnect();
  }

  #heartbeat(): void {
    if (!this.#isWaiting) void this.#notifyOrPing();
    else if (++this.#missedHeartbeats === MAX_MISSED_HEARTBEATS) this.#options.onUnresponsive();
  }

  async #notifyOrPing(): Promise<void> {
    this.#isWaiting = true;
    const handles = [...this.#pendingHandles].slice(0, HANDLES_PER_NOTIFICATION);
    for (const handle of handles) this.#pendingHandles.delete(handle);
    try {
      const client = this.#client ?? (await this.#connect());
      await (handles.length === 0
        ? client.query('SELECT 1')
        : client.query('SELECT pg_notify($1, $2)', [CHANNEL, handles.join(' ')]));
      this.#missedHeartbeats = 0;
    } catch (error) {
      // Only a timeout counts as unresponsive: any other error reaches other connections as fast.
      // Polling makes up for the lost notifications.
      if (!/timeout/i.test(String(error))) this.#missedHeartbeats = 0;
      this.#disconnect();
    }
    this.#isWaiting = false;
    if (this.#client && this.#pendingHandles.size > 0) void this.#notifyOrPing();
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

  #disconnect(): void {
    this.#client?.connection.stream.destroy();
    this.#client = undefined;
  }
}
