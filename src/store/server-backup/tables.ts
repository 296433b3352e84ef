// Which tables a backup holds. The migrations say, so a new table is covered by itself, and the
// tables of another program in the same schema are left alone.
import type pg from 'pg';
import type { Migration } from '../database/migrate.js';

/** Its transaction ids mean nothing to another database, and restoring the trainers refills it. */
const LEFT_OUT = 'trainer_change';

/** The names that these migrations gave. A later one of them may have dropped some. */
export function createdBy(
  migrations: readonly Migration[],
  kind: 'TABLE' | 'FUNCTION' | 'TYPE',
): string[] {
  const naming = new RegExp(`(?:CREATE ${kind}|ALTER ${kind} "\\w+" RENAME TO) "(\\w+)"`, 'g');
  return migrations.flatMap(({ sql }) => [...sql.matchAll(naming)].map(([, name = '']) => name));
}

/** Each comes after those that it refers to, so that rows can be inserted in this order. */
export async function listTables(
  client: pg.PoolClient,
  applied: readonly Migration[],
): Promise<string[]> {
  const { rows } = await client.query<{ name: string; parents: string[] }>(
    `SELECT relname AS name, ARRAY(
       SELECT parent.relname::text FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid
       WHERE conrelid = child.oid
     ) AS parents
     FROM pg_class child JOIN pg_namespace ON pg_namespace.oid = relnamespace
     WHERE nspname = current_schema() AND relname = ANY ($1) ORDER BY relname`,
    [createdBy(applied, 'TABLE').filter((name) => name !== LEFT_OUT)],
  );
  const waiting = new Map(rows.map(({ name, parents }) => [name, parents]));
  const ordered: string[] = [];
  while (waiting.size > 0) {
    const [next] = [...waiting].find(([, parents]) => !parents.some((it) => waiting.has(it))) ?? [];
    if (!next) throw new TypeError(`Foreign keys form a cycle in ${[...waiting.keys()].join()}.`);
    waiting.delete(next);
    ordered.push(next);
  }
  return ordered;
}
