// Does what `prisma migrate deploy` does, with its lock and its table, so either can follow the
// other. That command needs a downloaded engine and cannot reach the embedded database.
import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import type { Connection } from './connection.js';
import { DatabaseOpenError, messageOf } from './open-error.js';

export interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

const DIRECTORY = fileURLToPath(new URL('../../../prisma/migrations', import.meta.url));

/** Oldest first. */
export function readMigrations(): Migration[] {
  return readdirSync(DIRECTORY, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      // A checkout with Windows line endings holds the same migration.
      const sql = readFileSync(join(DIRECTORY, name, 'migration.sql'), 'utf8').replaceAll(
        '\r\n',
        '\n',
      );
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

const PRISMA_ADVISORY_LOCK = 72707369;

const CREATE_HISTORY = `
  CREATE TABLE _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

interface AppliedMigration {
  readonly name: string;
  readonly checksum: string;
  readonly finished: boolean;
}

export type Target = Pick<Connection, 'pool' | 'schema' | 'transactionSettings'>;

export async function migrate(
  target: Target,
  migrations: readonly Migration[] = readMigrations(),
): Promise<void> {
  let client: pg.PoolClient | undefined;
  try {
    client = await target.pool.connect();
    while (await applyNext(client, target, migrations));
    client.release();
  } catch (error) {
    // Dropping the connection rolls its transaction back.
    client?.release(true);
    if (error instanceof DatabaseOpenError) throw error;
    throw new DatabaseOpenError(
      'UNUSABLE',
      `Could not set up the tables in schema "${target.schema}" (${messageOf(error)}). Use a database or a ?schema= of the Pokédex's own, where its user may create tables.`,
    );
  }
}

/** Applies one migration in one transaction. False when none was left. */
async function applyNext(
  client: pg.PoolClient,
  { schema, transactionSettings = '' }: Target,
  migrations: readonly Migration[],
): Promise<boolean> {
  await client.query(`BEGIN; ${transactionSettings}`);
  const applied = await lockMigrations(client, schema, migrations);
  const next = migrations.find((migration) => !applied.includes(migration));
  if (next) {
    // Running servers finish the commits that they have begun, and their next finds this migration.
    if (applied.length > 0) await client.query('LOCK TABLE trainer IN EXCLUSIVE MODE');
    await applyMigration(client, next);
  }
  await client.query('COMMIT');
  return next !== undefined;
}

/** Call it first in a transaction, which alone may then migrate. Returns those that are applied. */
export async function lockMigrations(
  client: pg.PoolClient,
  schema: string,
  migrations: readonly Migration[],
): Promise<Migration[]> {
  // At a stricter level, a start that waited for the lock would not see what the holder did.
  await client.query(`
    SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    SET LOCAL lock_timeout = 0;
    SELECT pg_advisory_xact_lock(${PRISMA_ADVISORY_LOCK})`);
  await createHistory(client, schema);
  return readApplied(client, migrations);
}

export async function applyMigration(client: pg.PoolClient, migration: Migration): Promise<void> {
  await client.query(migration.sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), migration.checksum, migration.name],
  );
}

async function createHistory(client: pg.PoolClient, schema: string): Promise<void> {
  // IF NOT EXISTS would demand the right to create even when there is nothing to create.
  const { rows } = await client.query<{ hasSchema: boolean; hasHistory: boolean }>(
    `SELECT EXISTS (SELECT FROM pg_namespace WHERE nspname = $1) AS "hasSchema",
            EXISTS (SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = '_prisma_migrations') AS "hasHistory"`,
    [schema],
  );
  if (!rows[0]?.hasSchema) await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
  if (!rows[0]?.hasHistory) await client.query(CREATE_HISTORY);
}

/** Throws if the database has one that is unknown, edited or unfinished. */
export async function readApplied(
  client: pg.PoolClient,
  migrations: readonly Migration[],
): Promise<Migration[]> {
  const history = await client.query<AppliedMigration>(
    `SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
     FROM _prisma_migrations WHERE rolled_back_at IS NULL ORDER BY migration_name`,
  );
  return history.rows.map((applied) => checkApplied(applied, migrations));
}

function checkApplied(applied: AppliedMigration, migrations: readonly Migration[]): Migration {
  const known = migrations.find(({ name }) => name === applied.name);
  if (!known) {
    throw new DatabaseOpenError(
      'INCOMPATIBLE',
      `The database has migration ${applied.name}, so it is newer than this program or belongs to another. Upgrade the program, or use another database.`,
    );
  }
  if (!applied.finished) {
    throw new DatabaseOpenError(
      'UNUSABLE',
      `Migration ${applied.name} was started by Prisma and never finished. Settle it with "prisma migrate resolve".`,
    );
  }
  if (known.checksum !== applied.checksum) {
    throw new DatabaseOpenError(
      'INCOMPATIBLE',
      `Migration ${applied.name} was edited after this database applied it. Restore the file, and put the change in a new migration.`,
    );
  }
  return known;
}
