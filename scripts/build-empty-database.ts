// Runs `initdb` once, so that no first start has to.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Engine } from '../src/store/database/embedded/engine.js';
import { packTemplate, TEMPLATE } from '../src/store/database/embedded/template.js';

const directory = await mkdtemp(join(tmpdir(), 'pokedex-empty-'));
try {
  const engine = await Engine.start(directory, console.error);
  await engine.stop();
  await mkdir(new URL('.', TEMPLATE), { recursive: true });
  await writeFile(TEMPLATE, await packTemplate(directory));
} finally {
  await rm(directory, { recursive: true, force: true });
}
