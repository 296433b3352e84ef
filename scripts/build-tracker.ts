// Bundles web/ into dist/, gzipped, so that the server needs neither Vite nor Preact to run.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { TRACKER_DIRECTORY } from '../src/api/tracker/tracker-files.js';

const bundle = await build({
  configFile: 'web/vite.config.js',
  logLevel: 'warn',
  build: { write: false },
});
if (!('output' in bundle)) throw new Error('Expected one bundle from Vite.');

rmSync(TRACKER_DIRECTORY, { recursive: true, force: true });
mkdirSync(new URL('assets/', TRACKER_DIRECTORY), { recursive: true });
for (const file of bundle.output) {
  const content = file.type === 'chunk' ? file.code : file.source;
  writeFileSync(new URL(`${file.fileName}.gz`, TRACKER_DIRECTORY), gzipSync(content, { level: 9 }));
}
