import { setTimeout } from 'node:timers/promises';
import type pg from 'pg';

/** The other instances on the same database. An announcement is a hint, and may be lost. */
export interface Peers {
  announce(handle: string): void;
  onAnnouncement(listener: (handle: string) => void): void;
}

/** What either database gives to `openDatabase`. */
export interface Connection {
  readonly pool: pg.Pool;
  /** The PostgreSQL schema that holds our tables. */
  readonly schema: string;
  readonly peers?: Peers;
  close(): Promise<void>;
}

export type ErrorListener = (error: Error) => void;

export const PLANNER_SETTINGS = {
  // Every query goes by key. A foreign key's check keeps its plan, so a table scan chosen while
  // the table was tiny would make a large import quadratic.
  enable_seqscan: 'off',
  // Without statistics, each batch of a large Pokédex would sort all the rows that are left.
  enable_sort: 'off',
  jit: 'off',
} as const;

/** Without listeners, a connection that breaks takes the process down. */
export function listenForErrors(pool: pg.Pool, onError: ErrorListener): void {
  pool.on('error', (error) => onError(error));
  // A client that is in use reports the same error through its query.
  pool.on('connect', (client) => client.on('error', () => undefined));
}

/** `pool.end()` alone would leave those who wait for a connection waiting for ever. */
export async function drain(pool: pg.Pool): Promise<void> {
  while (pool.waitingCount > 0) await setTimeout(10);
  await pool.end();
}
