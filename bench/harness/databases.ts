import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import type { Figure } from './figure.js';
import { medianOfRounds } from './measure.js';
import { BenchServer, type Launch, type Place } from './server.js';

/** A PostgreSQL on which the benchmark may create and drop databases. */
export const BENCH_DATABASE_URL =
  process.env.BENCH_DATABASE_URL || process.env.TEST_DATABASE_URL || undefined;

type Round = (server: BenchServer) => Promise<Figure[]>;

/** Runs the rounds on each kind of database, each round with a new server and database. */
export async function onEachDatabase(round: Round, launch?: Launch): Promise<Figure[]> {
  const measure = async (kind: string, once: () => Promise<Figure[]>): Promise<Figure[]> =>
    (await medianOfRounds(once)).map((figure) => ({ ...figure, name: `${kind}: ${figure.name}` }));

  const embedded = await measure('Embedded', () => withServer(undefined, round, launch));
  if (!BENCH_DATABASE_URL) {
    console.error('Set BENCH_DATABASE_URL to measure PostgreSQL too.');
    return embedded;
  }
  const postgresql = await measure('PostgreSQL', () =>
    withPostgresql(BENCH_DATABASE_URL, (databaseUrl) => withServer(databaseUrl, round, launch)),
  );
  return [...embedded, ...postgresql];
}

export async function withServer<Result>(
  databaseUrl: Place['databaseUrl'],
  work: (server: BenchServer) => Promise<Result>,
  launch?: Launch,
): Promise<Result> {
  const dataDir = await mkdtemp(join(tmpdir(), 'pokedex-bench-'));
  const server = new BenchServer({ dataDir, databaseUrl }, launch);
  try {
    await server.start();
    return await work(server);
  } finally {
    await server.stop();
    await rm(dataDir, { recursive: true, force: true });
  }
}

export async function withPostgresql<Result>(
  adminUrl: string,
  work: (databaseUrl: string) => Promise<Result>,
): Promise<Result> {
  const name = `pokedex_bench_${randomUUID().replaceAll('-', '')}`;
  const url = new URL(adminUrl);
  url.pathname = name;
  await runSql(adminUrl, `CREATE DATABASE ${name}`);
  try {
    return await work(url.href);
  } finally {
    await runSql(adminUrl, `DROP DATABASE ${name} WITH (FORCE)`);
  }
}

/** On PostgreSQL if there is one, and else on the embedded database. */
export function withSomeDatabase<Result>(
  work: (databaseUrl: Place['databaseUrl']) => Promise<Result>,
): Promise<Result> {
  return BENCH_DATABASE_URL ? withPostgresql(BENCH_DATABASE_URL, work) : work(undefined);
}

export async function runSql<Row extends object>(url: string, sql: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query<Row>(sql).finally(() => client.end())).rows;
}

/** The `run` of a suite that cannot do without PostgreSQL. */
export function needPostgresql(
  run: (adminUrl: string) => Promise<Figure[]>,
): () => Promise<Figure[]> {
  return async () => {
    if (BENCH_DATABASE_URL) return run(BENCH_DATABASE_URL);
    console.error('Skipped: this suite needs PostgreSQL. Set BENCH_DATABASE_URL.');
    return [];
  };
}
