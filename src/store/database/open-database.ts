import type { PrismaClient } from '../generated/client.js';
import type { Connection, ErrorListener } from './connection.js';
import { connectEmbedded } from './embedded/connect-embedded.js';
import { migrate, type Target } from './migrate.js';
import { connectPostgresql } from './postgresql/connect-postgresql.js';

export interface Database extends Target, Pick<Connection, 'peers' | 'ping'> {
  /**
   * Inside `$transaction`, use only the client it passes: there may be just one connection. Raw SQL
   * and changes of trainers belong in a transaction, which sets the schema and waits for the disk.
   */
  readonly prisma: PrismaClient;
  /** How many queries or transactions can run at once. */
  readonly connections: number;
  readonly onError: ErrorListener;
  /** Waits for running and queued transactions. Safe to call twice. */
  close(): Promise<void>;
}

export interface DatabaseOptions {
  readonly dataDir: string;
  /** PostgreSQL's address. Default: the embedded database in `dataDir`. */
  readonly databaseUrl?: string | undefined;
  /** Receives errors that belong to no query: a lost idle connection, failed maintenance. */
  readonly onError: ErrorListener;
}

// Prisma's own 2 and 5 seconds would fail a large import, and every write queued behind it.
const transactionOptions = { maxWait: 600_000, timeout: 600_000 };

/** Prisma is imported here, so that loading it does not delay the start of the database. */
async function createPrisma(connection: Connection): Promise<PrismaClient> {
  const { PrismaAdapter } = await import('./prisma-adapter.js');
  const { PrismaClient } = await import('../generated/client.js');
  return new PrismaClient({ adapter: new PrismaAdapter(connection), transactionOptions });
}

/** It does not migrate. */
export function connect({ dataDir, databaseUrl, onError }: DatabaseOptions): Promise<Connection> {
  return databaseUrl ? connectPostgresql(databaseUrl, onError) : connectEmbedded(dataDir, onError);
}

/** Connects and migrates, or throws a `DatabaseOpenError` and leaves nothing open. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const { onError } = options;
  const connection = await connect(options);
  let prisma: PrismaClient;
  try {
    await migrate(connection);
    prisma = await createPrisma(connection);
  } catch (error) {
    await connection.close();
    throw error;
  }

  let closed: Promise<void> | undefined;
  return {
    ...connection,
    prisma,
    connections: connection.pool.options.max,
    onError,
    // The pool goes first because it waits for transactions, which Prisma would roll back.
    close: () => (closed ??= connection.close().finally(() => prisma.$disconnect())),
  };
}
