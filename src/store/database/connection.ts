import { setTimeout } from 'node:timers/promises';
import type pg from 'pg';
import type { Head } from '../head.js';

/** The head of a trainer's history that an instance has seen. */
export interface KnownHead extends Head {
  readonly handle: string;
}

export interface ChangedTrainer extends KnownHead {
  /** Of their tokens and their share key. */
  readonly secretHashes: readonly string[];
}

export interface ChangedTrainers {
  /** Changes with a restart or a failover. A cursor means nothing to another server. */
  readonly server: string;
  readonly cursor: string;
  /** How many migrations the database has beyond those of this release. */
  readonly newerMigrations: number;
  readonly changed: readonly ChangedTrainer[];
}

/** What an instance needs to keep up with the others on the same database. */
export interface Peers {
  /** Who has changed, appeared or gone. Without a cursor it gives only a cursor. */
  changedSince(cursor?: string): Promise<ChangedTrainers>;
  /** Whether the database has stopped answering without closing its connections. */
  isSilent(): boolean;
  /** Whether any connection for work is in use. */
  isBusy(): boolean;
}

/** What either database gives to `openDatabase`. */
export interface Connection {
  readonly pool: pg.Pool;
  /** The PostgreSQL schema that holds our tables. */
  readonly schema: string;
  /** SQL to run first in each transaction. */
  readonly transactionSettings?: string;
  readonly peers?: Peers;
  /** Fails unless the database is there. It does not wait for work, if that can be helped. */
  readonly ping: () => Promise<unknown>;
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
  pool.on('error', (error: Error & { client?: unknown }) => {
    // The pool attaches the whole client, whose cancel key and password must reach no log.
    delete error.client;
    onError(error);
  });
  // A client that is in use reports the same error through its query.
  pool.on('connect', (client) => client.on('error', () => undefined));
}

/** `pool.end()` alone would leave those who wait for a connection waiting for ever. */
export async function drain(pool: pg.Pool): Promise<void> {
  while (pool.waitingCount > 0) await setTimeout(10);
  await pool.end();
}
