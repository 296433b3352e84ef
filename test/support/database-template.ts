import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readMigrations } from '../../src/store/database/migrate.js';

const MODULES = fileURLToPath(new URL('../../node_modules', import.meta.url));
const CACHE = join(MODULES, '.cache', 'pokedex');

/** A migrated embedded database to copy. Initialising takes seconds, so it is kept between runs. */
export async function templateDirectory(): Promise<string> {
  const key = createHash('sha256')
    .update(readFileSync(join(MODULES, '@electric-sql/pglite/package.json')))
    .update(JSON.stringify(readMigrations()))
    .digest('hex');
  const template = join(CACHE, `database-${key.slice(0, 16)}`);
  if (!existsSync(template)) await create(template);
  return template;
}

/** template0 and template1 hold most of the files, and the embedded database never opens them. */
const UNUSED = /base.[14]$/;

/** `fs.cp` takes as much CPU for these small files as the database then takes to start. */
export function copyDatabase(from: string, to: string): void {
  mkdirSync(to, { mode: 0o700 });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (!UNUSED.test(source)) (entry.isDirectory() ? copyDatabase : copyFileSync)(source, target);
  }
}

async function create(template: string): Promise<void> {
  const { openDatabase } = await import('../../src/store/database/open-database.js');
  await mkdir(CACHE, { recursive: true });
  const dataDir = await mkdtemp(join(CACHE, 'draft-'));
  try {
    const database = await openDatabase({ dataDir, onError: console.error });
    await database.close();
    await rename(join(dataDir, 'database'), template);
  } catch (error) {
    // Another run may have got there first.
    if (!existsSync(template)) throw error;
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}
