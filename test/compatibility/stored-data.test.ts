// Opens what each release stored, and expects the answers that the release itself gave.
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { beforeAll, describe, expect, test } from 'vitest';
import { createClient, type ImportInput } from '../../src/client/index.js';
import { freshDatabase, type TestDatabase } from '../support/database.js';
import { serve, THIS_BUILD, type Server } from './build.js';
import { releases } from './releases.js';
import { perform, type Step } from './steps.js';

interface Recorded {
  check: string;
  step: Step;
  answer: unknown;
}

async function restore({ dataDir, databaseUrl }: TestDatabase, dump: string) {
  if (databaseUrl) {
    const client = new pg.Client(databaseUrl);
    await client.connect();
    await client.query(dump).finally(() => client.end());
  } else {
    const pglite = await PGlite.create(join(dataDir, 'database'));
    // A fresh embedded database already has today's tables.
    await pglite.exec('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
    await pglite.exec(dump).finally(() => pglite.close());
  }
}

describe.each(releases())('with the data of release $name', ({ folder, read }) => {
  const recorded: Recorded[] = read('answers.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  let server: Server;

  beforeAll(async () => {
    const place = await freshDatabase();
    // The recorded idempotency keys would have expired by now.
    await restore(place, `${read('database.sql')}; UPDATE public.answer SET given_at = now()`);
    await cp(join(folder, 'data-directory'), place.dataDir, { recursive: true });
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
