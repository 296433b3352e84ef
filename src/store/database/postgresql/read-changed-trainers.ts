// Raw SQL, since Prisma knows nothing of snapshots. It runs in no transaction, so it names the schema.
import pg from 'pg';
import { NO_COMMIT } from '../../head.js';
import type { ChangedTrainers } from '../connection.js';
import type { Pools } from './pools.js';

/**
 * A trigger notes in trainer_change which transaction last touched each trainer. The cursor is a
 * snapshot, "xmin:xmax:running", so this finds what that snapshot could not see yet. Unlike a time
 * or a sequence, this cannot skip a transaction that commits late.
 */
export async function readChangedTrainers(
  pools: Pools,
  schema: string,
  migrations: number,
  cursor?: string,
): Promise<ChangedTrainers> {
  const [, firstUnseen, running] = cursor?.split(':') ?? [];
  const tables = pg.escapeIdentifier(schema);
  const [row] = await pools.heartbeat<ChangedTrainers>(
    `SELECT pg_current_snapshot()::text AS cursor, coalesce(json_agg(changed), '[]') AS changed,
       extract(epoch FROM pg_postmaster_start_time())::text AS server,
       (SELECT count(*)::int - $3 FROM ${tables}._prisma_migrations WHERE rolled_back_at IS NULL)
         AS "newerMigrations"
     FROM (
       SELECT handle, id, coalesce(revision, 0) AS revision, coalesce(commit_id, $4) AS "commitId",
         array_remove(ARRAY[token_hash, share_key_hash], NULL)
           || ARRAY(SELECT hash FROM ${tables}.device WHERE trainer_id = stored.id) AS "secretHashes"
       FROM ${tables}.trainer_change AS noted LEFT JOIN LATERAL (
         SELECT id, revision, commit_id, token_hash, share_key_hash FROM ${tables}.trainer
         WHERE handle = noted.handle LIMIT 1
       ) AS stored ON true
       WHERE xid = ANY ($2::bigint[])
         OR xid >= $1::bigint AND xid < pg_snapshot_xmax(pg_current_snapshot())::text::bigint
     ) AS changed`,
    [firstUnseen ?? null, `{${running ?? ''}}`, migrations, NO_COMMIT],
  );
  if (!row) throw new TypeError('An aggregate gave no row.');
  return row;
}
