import type pg from 'pg';
import type { Target } from '../database/migrate.js';

/** Without Prisma, whose models know only today's tables. */
export async function inTransaction(
  { pool, transactionSettings = '' }: Target,
  work: (client: pg.PoolClient) => Promise<void>,
): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(`BEGIN; ${transactionSettings}`);
    await work(client);
    await client.query('COMMIT');
    client.release();
  } catch (error) {
    // Dropping the connection would roll back too, but only some time later.
    await client.query('ROLLBACK').catch(() => undefined);
    client.release(true);
    throw error;
  }
}
