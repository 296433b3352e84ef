// Records a release into test/compatibility/releases. docs/releasing.md has the steps.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { emptyDataDir, freshPostgresql, type TestDatabase } from '../../support/database.js';
import { runCommand, serve, THIS_BUILD, type Server } from '../build.js';
import { RELEASES_FOLDER } from '../releases.js';
import { perform, type Step } from '../steps.js';
import { readSurface } from '../surface.js';
import { checks, store } from './scenario.js';

const output = (command: string, ...args: string[]) =>
  execFileSync(command, args, { encoding: 'utf8' }).trim();

const root = resolve(process.argv[2] ?? THIS_BUILD);
const folder = join(RELEASES_FOLDER, output('git', '-C', root, 'rev-parse', '--short=7', 'HEAD'));

const { version, dependencies } = JSON.parse(await readFile(join(root, 'package.json'), 'utf8'));

const writeJson = (file: string, value: unknown) =>
  writeFile(join(folder, file), `${JSON.stringify(value, null, 2)}\n`);

async function withServer<Result>(place: TestDatabase, work: (server: Server) => Promise<Result>) {
  const server = await serve(root, place);
  return work(server).finally(server.stop);
}

/** Plain SQL: without psql's commands, and the settings that only some versions know. */
function dump(databaseUrl: string) {
  const programs = output(join(THIS_BUILD, 'scripts/with-postgres.sh'), '--programs');
  const flags = ['--inserts', '--no-owner', '--no-privileges'];
  const sql = output(join(programs, 'pg_dump'), ...flags, databaseUrl)
    .replace(/^(--( .*)?|\\(un)?restrict .*|SET \w+ = .*;|SELECT pg_catalog\.set_config.*)$/gm, '')
    .replace(/;\n{2,}/g, ';\n')
    .trim();
  return `${sql}\n\n-- Idempotency keys last 24 hours, so they are made new.\nUPDATE public.answer SET given_at = now();\n`;
}

async function recordEmbeddedFormat() {
  const { dataDir, remove } = await emptyDataDir();
  await runCommand(root, ['export', '--data-dir', dataDir]);
  const postgresql = (await readFile(join(dataDir, 'database/PG_VERSION'), 'utf8')).trim();
  await remove();
  await writeJson('embedded.json', { pglite: dependencies['@electric-sql/pglite'], postgresql });
}

async function record(place: TestDatabase) {
  await cp(join(root, 'schema.graphql'), join(folder, 'schema.graphql'));
  await cp(join(root, 'src/client/operations.graphql'), join(folder, 'client.graphql'));
  await cp(new URL('requests.graphql', import.meta.url), join(folder, 'requests.graphql'));
  await writeFile(join(folder, 'version.txt'), `${version}\n`);
  await recordEmbeddedFormat();

  const stored = await withServer(place, async (server) => {
    await writeJson('surface.json', await readSurface(server));
    async function run(step: Step) {
      const answer = await perform(server, folder, step);
      if (Object(answer).errors) throw new Error(`Refused: ${JSON.stringify({ step, answer })}`);
      return answer;
    }
    return store(run, folder, place.dataDir);
  });
  await writeFile(join(folder, 'database.sql'), dump(place.databaseUrl!));
  await cp(place.dataDir, join(folder, 'data-directory'), { recursive: true });
  const backup = await runCommand(root, ['backup', join(folder, 'server-backup.gz')], {
    POKEDEX_DATA_DIR: place.dataDir,
    DATABASE_URL: place.databaseUrl,
  });
  if (backup.status !== 0) throw new Error(backup.stderr);

  // After a restart, as in the tests, so that no answer comes from what was left in memory.
  const lines: string[] = [];
  await withServer(place, async (server) => {
    for (const [check, ask] of Object.entries(checks(stored))) {
      await ask(async (step) => {
        const answer = await perform(server, folder, step);
        lines.push(`${JSON.stringify({ check, step, answer })}\n`);
        return answer;
      });
    }
  });
  await writeFile(join(folder, 'answers.jsonl'), lines.join(''));
}

if (existsSync(folder)) {
  console.error(`${folder} exists. A release is recorded once, and never changed.`);
  process.exit(1);
}
const place = await freshPostgresql();
try {
  await mkdir(folder, { recursive: true });
  await record(place);
  console.log(`Recorded ${folder}`);
} catch (error) {
  await rm(folder, { recursive: true });
  throw error;
} finally {
  await place.remove();
}
