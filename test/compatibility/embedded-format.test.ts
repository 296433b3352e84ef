import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { forThisTest } from '../support/database-helpers.js';
import { freshEmbedded } from '../support/database.js';
import { THIS_BUILD } from './build.js';
import { releases } from './releases.js';

const WHY =
  'Another PGlite may not open the data directories that users have, and nothing migrates them yet. docs/releasing.md says what must exist before the pin may move';

const readJson = (path: string) => JSON.parse(readFileSync(join(THIS_BUILD, path), 'utf8'));

test.each(releases())('PGlite writes the files of release $name', async ({ read }) => {
  const { pglite, postgresql } = JSON.parse(read('embedded.json'));
  expect(readJson('package.json').dependencies['@electric-sql/pglite'], WHY).toBe(pglite);
  expect(readJson('node_modules/@electric-sql/pglite/package.json').version, WHY).toBe(pglite);

  const { dataDir } = await forThisTest(freshEmbedded());
  expect(readFileSync(join(dataDir, 'database/PG_VERSION'), 'utf8').trim(), WHY).toBe(postgresql);
});
