import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { runCommand } from './command.js';
import { emptyDataDir, type TestDatabase } from './database.js';
import { forThisTest } from './database-helpers.js';
import { environmentFor } from './process.js';

export type Place = Pick<TestDatabase, 'dataDir' | 'databaseUrl'>;

/** Format version 1, of the data that release 2476c18 recorded. Never write it again. */
export const FIXTURE = fileURLToPath(new URL('../fixtures/server-backup-1.gz', import.meta.url));

/** Likewise, of a club in which Ash has made Misty an offer. Her token opens nothing else. */
export const CLUB_FIXTURE = FIXTURE.replace(/\.gz$/, '-club.gz');
export const CLUB_FIXTURE_TOKEN = 'pdx_VKtxj9zkY61d6wTPalg8VWJXOERgwtbty9gCouB5o-o';

export const textOf = (file: string) => gunzipSync(readFileSync(file)).toString();

export const editedFixture = (edit: (text: string) => string) => gzipSync(edit(textOf(FIXTURE)));

export async function newFile() {
  return join((await forThisTest(emptyDataDir())).dataDir, 'server.gz');
}

export function backUp(place: Place, file: string, ...flags: string[]) {
  return runCommand(['backup', file, ...flags], { env: environmentFor(place) });
}

/** Bytes go through stdin. */
export function restore(place: Place, file: string | Buffer) {
  const env = environmentFor(place);
  return typeof file === 'string'
    ? runCommand(['restore', file], { env })
    : runCommand(['restore', '-'], { env, input: file });
}

export const filesIn = (folder: string) =>
  readdirSync(folder).filter((name) => !name.startsWith('database'));
