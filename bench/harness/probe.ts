// Lets the benchmark ask a process what it has used, with no code for that in the server.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';

export interface Usage {
  readonly cpuMicroseconds: number;
  readonly rssMegabytes: number;
  /** After a collection, if the process has --expose-gc and one was asked for. */
  readonly heapMegabytes: number;
  readonly peakRssMegabytes: number;
  /**
   * The longest turn of the event loop since the last `watch`. On Linux it is the thread's CPU time,
   * which other programs on the machine do not lengthen.
   */
  readonly longestTurnMilliseconds: number;
}

const PROBE = `
  import { existsSync, readFileSync } from 'node:fs';
  const THREAD = '/proc/thread-self/schedstat';
  const clock = existsSync(THREAD) ? () => parseInt(readFileSync(THREAD, 'latin1')) / 1e6 : () => performance.now();
  let timer, longestTurnMilliseconds = 0;
  function watch() {
    let last = clock();
    longestTurnMilliseconds = 0;
    clearInterval(timer);
    timer = setInterval(() => {
      const now = clock();
      longestTurnMilliseconds = Math.max(longestTurnMilliseconds, now - last);
      last = now;
    }, 1).unref();
  }
  process.on('message', (request) => {
    if (typeof request !== 'string') return;
    if (request === 'collect') globalThis.gc?.();
    if (request === 'watch') watch();
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed } = process.memoryUsage();
    process.send({ cpuMicroseconds: user + system, rssMegabytes: rss / 2 ** 20, heapMegabytes: heapUsed / 2 ** 20,
      peakRssMegabytes: process.resourceUsage().maxRSS / 1024, longestTurnMilliseconds });
  });
  process.channel?.unref();`;

/** For a child that has an `ipc` channel. */
export const PROBE_FLAGS = ['--import', `data:text/javascript,${encodeURIComponent(PROBE)}`];

export async function usageOf(
  child: ChildProcess,
  request: 'usage' | 'collect' | 'watch' = 'usage',
): Promise<Usage> {
  child.send(request);
  const [usage] = (await once(child, 'message')) as [Usage];
  return usage;
}
