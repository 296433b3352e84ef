import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { SETTINGS } from '../../src/cli/setting-table.js';
import { createClient } from './client.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const POKEDEX = [process.execPath, 'dist/cli/main.js'];

export interface Exit {
  status: number | null;
  stdout: string;
  stderr: string;
}

interface Place {
  dataDir: string;
  databaseUrl?: string | undefined;
}

/** Settings that keep a server to a test's own data, whatever the developer's shell has set. */
export function environmentFor({ dataDir, databaseUrl }: Place): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.values(SETTINGS).map(({ variable }) => [variable, ''])),
    PORT: '0',
    POKEDEX_SERVER_URL: '',
    POKEDEX_DATA_DIR: dataDir,
    // No test may update the catalog from the internet.
    POKEDEX_CATALOG_SOURCE: join(dataDir, 'no-tables'),
    DATABASE_URL: databaseUrl ?? '',
  };
}

/** Call it within a test: a process still running when that ends is killed. */
function launch([command = '', ...args]: string[], env: NodeJS.ProcessEnv) {
  const child = spawn(command, args, { cwd: ROOT, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const exit = new Promise<Exit>((resolve, reject) => {
    child.on('error', reject).on('close', (status) => resolve({ status, ...output }));
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, output, exit };
}

/** Runs the compiled `pokedex` to its end. */
export function runPokedex(args: string[], env: NodeJS.ProcessEnv = {}): Promise<Exit> {
  return launch([...POKEDEX, ...args], env).exit;
}

export type ServerProcess = Awaited<ReturnType<typeof spawnServer>>;

/** Starts the compiled `pokedex serve`, and waits for it to print its address. */
export async function spawnServer(place: Place, command = [...POKEDEX, 'serve']) {
  const { child, output, exit } = launch(command, environmentFor(place));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /(http:\S+)\/graphql\n/.exec(output.stdout)?.[1];
      if (address) resolve(address);
    });
    exit.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)), reject);
  });

  return {
    url,
    as: (handle?: string, token?: string) => createClient(() => url, handle, token),
    /** What it has printed so far. The log is buffered, so wait for a line. */
    output,
    /** Waits for the process to end. It kills by default, as every signal does on Windows. */
    stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<Exit> {
      child.kill(signal);
      return exit;
    },
  };
}
