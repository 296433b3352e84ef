// Opens what each release stored, and expects the answers that the release itself gave.
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { beforeAll, describe, expect, test } from 'vitest';
import { createClient, type ImportInput } from '../../src/client/index.js';
import { freshDatabase, type TestDatabase } from '../support/database.js';
import { FIXTURE } from '../support/server-backup.js';
import { runCommand, serve, THIS_BUILD, type Server } from './build.js';
import { releases } from './releases.js';
import { perform, type Step } from './steps.js';

interface Recorded {
  check: string;
  step: Step;
  answer: unknown;
}

async function runSql({ dataDir, databaseUrl }: TestDatabase, sql: string) {
  if (databaseUrl) {
    const client = new pg.Client(databaseUrl);
    await client.connect();
    await client.query(sql).finally(() => client.end());
  } else {
    const pglite = await PGlite.create(join(dataDir, 'database'));
    await pglite.exec(sql).finally(() => pglite.close());
  }
}

/** Each release's database, and its file of `pokedex backup`. */
const sources = releases().flatMap((release) => {
  const { name, folder, read } = release;
  async function fromDump(place: TestDatabase) {
    // A fresh embedded database already has today's tables.
    await runSql(
      place,
      `DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${read('database.sql')}`,
    );
    await cp(join(folder, 'data-directory'), place.dataDir, { recursive: true });
  }
  const backup = name === '2476c18' ? FIXTURE : join(folder, 'server-backup.gz');
  async function fromBackup({ dataDir, databaseUrl }: TestDatabase) {
    const variables = { POKEDEX_DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
    expect(await runCommand(THIS_BUILD, ['restore', backup], variables)).toMatchObject({
      status: 0,
    });
  }
  return [
    { ...release, kind: 'data', load: fromDump },
    ...(existsSync(backup) ? [{ ...release, kind: 'backup', load: fromBackup }] : []),
  ];
});

describe.each(sources)('with the $kind of release $name', ({ folder, read, load }) => {
  const recorded: Recorded[] = read('answers.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  let server: Server;

  beforeAll(async () => {
    const place = await freshDatabase();
    await load(place);
    // The recorded idempotency keys would have expired by now.
    await runSql(place, 'UPDATE public.answer SET given_at = now()');
    server = await serve(THIS_BUILD, place);
    return () => server.stop().then(place.remove);
  });

  test("a repeated import is answered with all the fields of today's report", async () => {
    const { step, answer } = recorded.find((one) => one.step.operation === 'Import')!;
    const { input } = step.variables as { input: ImportInput };
    const report = await createClient({ url: server.url, token: step.token }).importFile(input);
    expect({ importFile: report }).toMatchObject(answer as object);
    expect(report).toMatchObject({ leftOut: 1, speciesRemoved: 0, removedPokemon: [] });
  });

  test('its trainers are invisible, and once visible rank by what they had caught', async () => {
    const { token } = recorded.find((one) => one.step.operation === 'Import')!.step;
    const client = createClient({ url: server.url, token });
    expect((await client.members()).nodes).toEqual([]);
    await client.setVisible({ visible: true });
    const { caught, shiny } = (await client.progress()).overall;
    expect([caught, shiny]).not.toContain(0);
    expect((await client.members()).nodes).toMatchObject([{ caught, shiny }]);
  });

  // They share the server, in the recorded order, so mend the first that fails.
  test.each([...new Set(recorded.map(({ check }) => check))])('%s', async (name) => {
    for (const { step, answer } of recorded.filter(({ check }) => check === name)) {
      expect(await perform(server, folder, step), JSON.stringify(step)).toEqual(answer);
    }
  });
});
