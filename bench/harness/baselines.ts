import { execSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { PROBE_FLAGS, usageOf } from './probe.js';
import type { Contender } from './race.js';
import { RACE_FLAGS } from './tokens.js';

const FOLDER = new URL('../baselines/', import.meta.url);

function installIfStale(): void {
  const modified = (path: string): number =>
    statSync(new URL(path, FOLDER), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (modified('node_modules/.package-lock.json') >= modified('package-lock.json')) return;
  console.error('Installing the baselines.');
  execSync('npm ci --ignore-scripts --no-audit --no-fund', {
    cwd: FOLDER,
    stdio: ['ignore', process.stderr, 'inherit'],
  });
}

/** Runs a file of baselines/ in a process of its own, for as long as the work takes. */
export async function withBaseline<Result>(
  name: string,
  settings: object,
  work: (baseline: Contender) => Promise<Result>,
): Promise<Result> {
  installIfStale();
  const child = fork(new URL(`${name}.js`, FOLDER), {
    execArgv: [...RACE_FLAGS, ...PROBE_FLAGS],
    // Nothing is inherited: APOLLO_KEY, for one, would turn reporting on.
    env: { NODE_ENV: 'production' },
  });
  const exit = once(child, 'exit');
  const nextMessage = async (): Promise<unknown> => {
    const [message] = (await Promise.race([once(child, 'message'), exit])) as unknown[];
    if (typeof message !== 'string') throw new Error(`The baseline ${name} did not start.`);
    return message;
  };
  try {
    await nextMessage();
    child.send(settings);
    return await work({ url: String(await nextMessage()), usage: () => usageOf(child) });
  } finally {
    child.kill();
    await exit;
  }
}
