// Lets the benchmark ask a process what it has used, with no code for that in the server.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';

export interface Usage {
  readonly cpuMicroseconds: number;
  readonly rssMegabytes: number;
}

const PROBE = `
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send({ cpuMicroseconds: user + system, rssMegabytes: process.memoryUsage.rss() / 2 ** 20 });
  });
  process.channel?.unref();`;

/** For a child that has an `ipc` channel. */
export const PROBE_FLAGS = ['--import', `data:text/javascript,${encodeURIComponent(PROBE)}`];

export async function usageOf(child: ChildProcess): Promise<Usage> {
  child.send('usage');
  const [usage] = (await once(child, 'message')) as [Usage];
  return usage;
}
