// Rows go into the tables as they were when the backup was made, and the later migrations then
// bring them up to date. So a backup opens in every later release with no code of its own.
import pg from 'pg';
import { quote } from '../../domain/errors.js';
import {
  applyMigration,
  lockMigrations,
  readMigrations,
  type Migration,
  type Target,
} from '../database/migrate.js';
import { codeOf, messageOf } from '../database/open-error.js';
import { BackupError, damaged, fromNewerRelease } from './backup-error.js';
import { inTransaction } from './in-transaction.js';
import { createdBy, listTables } from './tables.js';

/** A value of the wrong type, or a broken constraint. */
const BAD_ROW = /^2[23]/;

export interface Loader {
  /** Takes lines as a snapshot gave them. */
  insert(table: string, lines: readonly string[]): Promise<void>;
  /** Call it during other work, since PostgreSQL ends a transaction that is idle for long. */
  keepAlive(): Promise<unknown>;
}

/** This release's migrations of those names. */
export function findMigrations(names: readonly string[]): Migration[] {
  const known = readMigrations();
  const unknown = names.find((name) => !known.some((migration) => migration.name === name));
  if (unknown !== undefined) throw fromNewerRelease(`migration ${quote(unknown)}`);
  return known.filter(({ name }) => names.includes(name));
}

async function requireEmpty(client: pg.PoolClient, tables: readonly string[]): Promise<void> {
  for (const table of tables) {
    const { rowCount } = await client.query(`SELECT FROM ${pg.escapeIdentifier(table)} LIMIT 1`);
    if (rowCount === 0) continue;
    throw new BackupError(
      `The database is not empty: its table "${table}" has rows. Restore into a new database, ?schema= or data directory.`,
    );
  }
}

async function lockIfEmpty(client: pg.PoolClient, applied: readonly Migration[]): Promise<void> {
  const tables = await listTables(client, applied);
  if (tables.length === 0) return;
  // Also before locking, so that a restore into the wrong database does not hold up its servers.
  await requireEmpty(client, tables);
  await client.query(`LOCK TABLE ${tables.map(pg.escapeIdentifier).join()} IN EXCLUSIVE MODE`);
  await requireEmpty(client, tables);
}

async function undoMigrations(client: pg.PoolClient, applied: readonly Migration[]): Promise<void> {
  for (const kind of ['TABLE', 'FUNCTION', 'TYPE'] as const) {
    const names = createdBy(applied, kind).map(pg.escapeIdentifier);
    if (names.length > 0) await client.query(`DROP ${kind} IF EXISTS ${names.join()}`);
  }
  await client.query('DELETE FROM _prisma_migrations');
}

async function migrateTo(
  client: pg.PoolClient,
  applied: readonly Migration[],
  wanted: readonly Migration[],
): Promise<void> {
  const lacks = (list: readonly Migration[]) => (migration: Migration) =>
    !list.some(({ name }) => name === migration.name);
  const isAhead = applied.some(lacks(wanted));
  if (isAhead) await undoMigrations(client, applied);
  for (const next of isAhead ? wanted : wanted.filter(lacks(applied))) {
    await applyMigration(client, next);
  }
}

/** A column that a row lacks would be restored as null, with no error. */
async function requireColumns(client: pg.PoolClient, table: string, line = '{}'): Promise<void> {
  const { fields } = await client.query(`SELECT * FROM ${pg.escapeIdentifier(table)} LIMIT 0`);
  const given = Object.keys((JSON.parse(line) as { row?: object | null }).row ?? {});
  const lacking = fields.find(({ name }) => !given.includes(name));
  if (lacking) throw damaged(`a row does not fit table "${table}": it lacks "${lacking.name}"`);
}

function loaderFor(client: pg.PoolClient, tables: readonly string[]): Loader {
  return {
    async insert(table, lines) {
      if (!tables.includes(table)) throw damaged(`there is no table ${quote(table)}`);
      await requireColumns(client, table, lines[0]);
      const name = pg.escapeIdentifier(table);
      const sql = `
        INSERT INTO ${name} SELECT given.* FROM json_array_elements($1::json) AS line,
          json_populate_record(NULL::${name}, line -> 'row') AS given`;
      await client.query(sql, [`[${lines.join()}]`]).catch((error: unknown) => {
        if (!BAD_ROW.test(codeOf(error))) throw error;
        throw damaged(`a row does not fit table "${table}": ${quote(messageOf(error))}`);
      });
    },
    keepAlive: () => client.query('SELECT 1'),
  };
}

/** It is one transaction, migrations included, so a failure or a kill leaves the database as it was. */
export function restoreDatabase(
  target: Target,
  ofBackup: readonly Migration[],
  load: (loader: Loader) => Promise<void>,
): Promise<void> {
  const migrations = readMigrations();
  return inTransaction(target, async (client) => {
    const applied = await lockMigrations(client, target.schema, migrations);
    await lockIfEmpty(client, applied);
    await migrateTo(client, applied, ofBackup);
    await load(loaderFor(client, await listTables(client, ofBackup)));
    await migrateTo(client, ofBackup, migrations);
  });
}
