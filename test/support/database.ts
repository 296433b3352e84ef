import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { copyDatabase, templateDirectory } from './database-template.js';
import './keep-compiled.js';

/** A PostgreSQL on which tests may create and drop databases. */
export const TEST_DATABASE_URL = process.env.TEST_DATABASE_URL || undefined;
/** Whether that is a pooler in transaction mode. */
export const IS_POOLED = process.env.TEST_DATABASE_IS_POOLED === 'true';

export interface TestDatabase {
  dataDir: string;
  databaseUrl: string | undefined;
  remove(): Promise<void>;
}

/** An empty database of the kind under test: PostgreSQL when TEST_DATABASE_URL is set. */
export async function freshDatabase(): Promise<TestDatabase> {
  return TEST_DATABASE_URL ? freshPostgresql() : freshEmbedded();
}

export async function emptyDataDir(): Promise<TestDatabase> {
  const dataDir = await mkdtemp(join(tmpdir(), 'pokedex-test-'));
  const remove = () => rm(dataDir, { recursive: true, force: true, maxRetries: 3 });
  return { dataDir, databaseUrl: undefined, remove };
}

export async function freshEmbedded(): Promise<TestDatabase> {
  const place = await emptyDataDir();
  copyDatabase(await templateDirectory(), join(place.dataDir, 'database'));
  return place;
}

export async function freshPostgresql(createOptions = ''): Promise<TestDatabase> {
  const place = await emptyDataDir();
  const name = `pokedex_test_${randomUUID().replaceAll('-', '')}`;
  await administer(`CREATE DATABASE ${name} ${createOptions}`);
  const url = new URL(TEST_DATABASE_URL!);
  url.pathname = name;
  return {
    dataDir: place.dataDir,
    databaseUrl: url.href,
    async remove() {
      await administer(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
      await place.remove();
    },
  };
}

export async function administer(sql: string): Promise<void> {
  const client = new pg.Client(TEST_DATABASE_URL);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}
