// How long two instances may disagree, and how long a change waits for a database that is gone.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startFaultyProxy, type FaultyProxy } from '../../test/durability/faulty-proxy.js';
import { until } from '../../test/faults/until.js';
import { needPostgresql, withPostgresql, withServer } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { timed } from '../harness/measure.js';
import type { BenchServer } from '../harness/server.js';
import { WITH_TOKENS } from '../harness/tokens.js';

const TRIES = 10;
const QUEUED_CHANGES = 100;
const SIGHT = 'mutation { sight(input: { species: { number: 25 } }) { revision } }';

interface Pair {
  readonly one: BenchServer;
  readonly other: BenchServer;
  readonly proxy: FaultyProxy;
}

function withPair(adminUrl: string, work: (pair: Pair) => Promise<Figure[]>): Promise<Figure[]> {
  const launch = { env: WITH_TOKENS };
  return withPostgresql(adminUrl, async (url) => {
    const proxy = await startFaultyProxy(url);
    const withOther = (one: BenchServer): Promise<Figure[]> =>
      withServer(proxy.url, (other) => work({ one, other, proxy }), launch);
    return withServer(proxy.url, withOther, launch).finally(() => proxy.close());
  });
}

async function revisionOn(server: BenchServer, token?: string): Promise<number> {
  const query = '{ trainer { revision } }';
  const data = await server.run<{ trainer: { revision: number } }>('ash', query, {}, token);
  return data.trainer.revision;
}

/** Each try follows the poll that ended the one before, and so waits longest for the next. */
async function slowest(name: string, atMost: number, once: () => Promise<number>): Promise<Figure> {
  let value = 0;
  for (let tries = 0; tries < TRIES; tries++) value = Math.max(value, await once());
  return { name, value, unit: 's', target: { atMost } };
}

async function timeCatchUp({ one, other }: Pair): Promise<number> {
  const before = await revisionOn(other);
  await one.run('ash', SIGHT);
  const hasCaughtUp = async (): Promise<boolean> => (await revisionOn(other)) === before + 1;
  return (await timed(() => until('the other catches up', hasCaughtUp))).seconds;
}

async function timeRevocation({ one, other }: Pair): Promise<number> {
  const rotate = (): Promise<{ rotateToken: { token: string } }> =>
    one.run('ash', 'mutation { rotateToken { token } }');
  const { token } = (await rotate()).rotateToken;
  await revisionOn(other, token);
  await rotate();
  const isRefused = (): Promise<boolean> =>
    revisionOn(other, token).then(
      () => false,
      (error: unknown) => String(error).includes('UNAUTHENTICATED'),
    );
  return (await timed(() => until('the token is refused', isRefused))).seconds;
}

async function timeOutage(
  name: string,
  { one }: Pair,
  setOut: (isOut: boolean) => void,
): Promise<Figure> {
  const refuse = (_: unknown, index: number): Promise<void> => {
    // Unlike sights, undos share no commit: each waits for the one before.
    const [trainer, query] =
      index % 2 ? ['ash', 'mutation { undo { revision } }'] : [`trainer-${index}`, SIGHT];
    return assert.rejects(one.run(trainer, query), /UNAVAILABLE/);
  };
  setOut(true);
  const { seconds } = await timed(() =>
    Promise.all(Array.from({ length: QUEUED_CHANGES }, refuse)),
  ).finally(() => {
    setOut(false);
  });
  await until('it recovers', async () => (await fetch(new URL('/readyz', one.url))).ok);
  await sleep(1_000);
  return {
    name: `refusing ${QUEUED_CHANGES} changes, ${name}`,
    value: seconds,
    unit: 's',
    target: { atMost: 5 },
  };
}

export const run = needPostgresql((adminUrl) =>
  withPair(adminUrl, async (pair) => [
    await slowest('catching up', 1, () => timeCatchUp(pair)),
    await slowest('revoking a token', 2, () => timeRevocation(pair)),
    await timeOutage('database unreachable', pair, (isOut) => {
      pair.proxy.setReachable(!isOut);
    }),
    await timeOutage('database frozen', pair, pair.proxy.setFrozen),
  ]),
);
