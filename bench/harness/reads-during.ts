import { setTimeout as sleep } from 'node:timers/promises';
import { withClients, type Caller } from './connection.js';
import { PAGE } from './operations.js';

const READERS = 16;
const READ_EVERY_MILLISECONDS = 10;

/** Each read is timed from when it was due, so a stall counts for every read that it delays. */
export async function readsDuring(
  url: string,
  caller: Caller,
  work: Promise<unknown>,
): Promise<number[]> {
  const latencies: number[] = [];
  const start = performance.now();
  let end = Infinity;
  await Promise.all([
    work.finally(() => (end = performance.now())),
    withClients(url, READERS, async (connection, client) => {
      for (let turn = client; ; turn += READERS) {
        const due = start + turn * READ_EVERY_MILLISECONDS;
        if (due > performance.now()) await sleep(due - performance.now());
        if (due > end) return;
        await connection.send({ caller, query: PAGE, variables: { first: 50, nonce: due } });
        latencies.push(performance.now() - due);
      }
    }),
  ]);
  return latencies;
}
