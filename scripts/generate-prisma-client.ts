import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');

// `prisma generate` downloads a schema engine that it never runs, unless this names some file.
execFileSync(process.execPath, [prisma, 'generate', '--no-hints'], {
  stdio: 'inherit',
  env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
});

// The client sets a global `__dirname`. We need none, and a program that mounts us must not get ours.
const client = new URL('../src/store/generated/client.ts', import.meta.url);
writeFileSync(client, readFileSync(client, 'utf8').replace(/^globalThis\['__dirname'\].*$/m, ''));
