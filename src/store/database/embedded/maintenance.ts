// PGlite has no background processes, so nothing else reclaims dead rows or trims the log.
import type pg from 'pg';
import type { ErrorListener } from '../connection.js';
import { messageOf } from '../open-error.js';

const CHECK_EVERY_MS = 60_000;
/** Half of one log segment. It also bounds what a start after a crash has to replay. */
const LOG_BYTES_BEFORE_MAINTENANCE = 8 * 1024 * 1024;

/** Vacuums and checkpoints if enough was written since the last checkpoint. Says whether it did. */
export async function maintainIfDue(pool: pg.Pool): Promise<boolean> {
  const client = await pool.connect();
  try {
    const { rows } = await client.query<{ due: boolean }>(
      'SELECT pg_current_wal_insert_lsn() - redo_lsn > $1 AS due FROM pg_control_checkpoint()',
      [LOG_BYTES_BEFORE_MAINTENANCE],
    );
    if (!rows[0]?.due) return false;
    await client.query('VACUUM (ANALYZE)');
    await client.query('CHECKPOINT');
    return true;
  } finally {
    client.release();
  }
}

/** Returns the function that stops it. */
export function scheduleMaintenance(pool: pg.Pool, onError: ErrorListener): () => void {
  const timer = setInterval(() => {
    maintainIfDue(pool).catch((error: unknown) =>
      onError(new Error(`Database maintenance failed: ${messageOf(error)}`, { cause: error })),
    );
  }, CHECK_EVERY_MS).unref();
  return () => clearInterval(timer);
}
