// Runs a built checkout as a user would. The recorder runs a release, and the tests run this one.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { TestDatabase } from '../support/database.js';

export const THIS_BUILD = fileURLToPath(new URL('../..', import.meta.url));
export const ADMIN_TOKEN = 'admin-token-of-the-compatibility-tests';

const program = (root: string) => join(root, 'dist/cli/main.js');

/** Without the settings of the developer's shell. */
const cleanEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(POKEDEX_.*|PORT|HOST|DATABASE_URL)$/.test(name),
  ),
);

export function runCommand(root: string, args: string[], variables = {}, cwd = root) {
  const options = { cwd, env: { ...cleanEnvironment, ...variables } };
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [program(root), ...args], options, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}

export type Server = Awaited<ReturnType<typeof serve>>;

/** `pokedex serve` with tokens on. */
export async function serve(root: string, { dataDir, databaseUrl }: TestDatabase) {
  const env = {
    ...cleanEnvironment,
    PORT: '0',
    DATABASE_URL: databaseUrl,
    POKEDEX_DATA_DIR: dataDir,
    POKEDEX_ADMIN_TOKEN: ADMIN_TOKEN,
    POKEDEX_CORS_ORIGINS: 'https://dex.example',
    POKEDEX_LOG_LEVEL: 'error',
    POKEDEX_RATE_LIMIT: '0',
  };
  const child = spawn(process.execPath, [program(root), 'serve'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(child, 'exit');
  async function stop() {
    child.kill();
    await exit;
  }
  for await (const line of createInterface(child.stdout)) {
    const url = /(http:\S+)\/graphql$/.exec(line)?.[1];
    if (url) return { root, url, stop };
  }
  throw new Error('The server did not start. Its reason is on stderr.');
}
