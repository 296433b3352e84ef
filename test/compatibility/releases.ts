import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const RELEASES_FOLDER = fileURLToPath(new URL('releases', import.meta.url));

/** What was recorded from each release. docs/releasing.md says how to add one. */
export function releases() {
  return readdirSync(RELEASES_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const folder = join(RELEASES_FOLDER, name);
      return { name, folder, read: (file: string) => readFileSync(join(folder, file), 'utf8') };
    });
}
