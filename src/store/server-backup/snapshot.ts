import pg from 'pg';
import { readApplied, readMigrations, type Target } from '../database/migrate.js';
import { codeOf } from '../database/open-error.js';
import { noPokedexIn } from './backup-error.js';
import { inTransaction } from './in-transaction.js';
import { listTables } from './tables.js';

/** A row may take megabytes, so rows are fetched in pieces. That bounds a fetch to 2 MB. */
const PIECE_BYTES = 2_048;
const PIECES_PER_FETCH = 1_000;
const NO_SUCH_TABLE = '42P01';
/** A serialization failure, and a deadlock. */
const LOST_RACE = ['40001', '40P01'];
const MAX_ATTEMPTS = 20;

export interface Snapshot {
  readonly migrations: readonly string[];
  /**
   * Every row, as a line `{"table":…,"row":{…}}`. Until this is called, no Pokédex that is off can
   * be powered on, so its saved file is the one that belongs to the snapshot.
   */
  rows(): AsyncGenerator<Buffer>;
}

async function* readTable(client: pg.PoolClient, table: string): AsyncGenerator<Buffer> {
  // OFFSET 0 keeps the planner from making the line again for each piece.
  await client.query(`
    DECLARE pieces NO SCROLL CURSOR FOR
    SELECT substr(line, generate_series(1, length(line), ${PIECE_BYTES}), ${PIECE_BYTES}) AS piece
    FROM (
      SELECT convert_to(${pg.escapeLiteral(`{"table":"${table}","row":`)} || row_to_json(stored.*) || E'}\\n', 'UTF8') AS line
      FROM ${pg.escapeIdentifier(table)} AS stored OFFSET 0
    ) AS lines`);
  for (;;) {
    const { rows } = await client.query<{ piece: Buffer }>(`FETCH ${PIECES_PER_FETCH} FROM pieces`);
    if (rows.length === 0) break;
    yield Buffer.concat(rows.map(({ piece }) => piece));
  }
  await client.query('CLOSE pieces');
}

async function takeSnapshot(client: pg.PoolClient): Promise<Snapshot> {
  // The table's lock keeps out only migrations. The rows' locks end with the savepoint.
  await client.query(`
    SET TRANSACTION ISOLATION LEVEL REPEATABLE READ;
    SET LOCAL TimeZone = 'UTC';
    LOCK TABLE trainer IN ROW SHARE MODE;
    SAVEPOINT saved_files;
    SELECT count(*) FROM (SELECT FROM trainer WHERE NOT powered_on FOR SHARE) AS locked`);
  const applied = await readApplied(client, readMigrations());
  return {
    migrations: applied.map(({ name }) => name),
    async *rows() {
      await client.query('ROLLBACK TO saved_files');
      for (const table of await listTables(client, applied)) yield* readTable(client, table);
    },
  };
}

/** `read` has a connection to itself, which on the embedded database is the only one. */
export async function inSnapshot(
  target: Target,
  read: (snapshot: Snapshot) => Promise<void>,
): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await inTransaction(target, async (client) => read(await takeSnapshot(client)));
      return;
    } catch (error) {
      if (codeOf(error) === NO_SUCH_TABLE) throw noPokedexIn(`schema "${target.schema}"`);
      // Only locking the rows can lose a race, so nothing has been read yet.
      if (!LOST_RACE.includes(codeOf(error)) || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}
