import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from '../generated/client.js';
import type { Connection } from './connection.js';

// Prisma's own 2 and 5 seconds would fail a large import, and every write queued behind it.
const TRANSACTION_OPTIONS = { maxWait: 600_000, timeout: 600_000 };

export function createPrisma({ pool, schema }: Connection): PrismaClient {
  return new PrismaClient({
    adapter: new PrismaPg(pool, { schema }),
    transactionOptions: TRANSACTION_OPTIONS,
  });
}
