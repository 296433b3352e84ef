// Lets the benchmark ask a process what it has used, with no code for that in the server.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';

export interface Usage {
  readonly cpuMicroseconds: number;
  readonly rssMegabytes: number;
  /** After a collection, if the process has --expose-gc and one was asked for. */
  readonly heapMegabytes: number;
}

const PROBE = `
  process.on('message', (request) => {
    if (typeof request !== 'string') return;
    if (request === 'collect') globalThis.gc?.();
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed } = process.memoryUsage();
    process.send({ cpuMicroseconds: user + system, rssMegabytes: rss / 2 ** 20, heapMegabytes: heapUsed / 2 ** 20 });
  });
  process.channel?.unref();`;

/** For a child that has an `ipc` channel. */
export const PROBE_FLAGS = ['--import', `data:text/javascript,${encodeURIComponent(PROBE)}`];

export async function usageOf(
  child: ChildProcess,
  request: 'usage' | 'collect' = 'usage',
): Promise<Usage> {
  child.send(request);
  const [usage] = (await once(child, 'message')) as [Usage];
  return usage;
}
