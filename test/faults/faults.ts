// Each fault strikes, and then puts right what an operator or a supervisor would.
import { setTimeout as sleep } from 'node:timers/promises';
import type { BenchServer } from '../../bench/harness/server.js';
import type { Fault, FaultyProxy } from '../durability/faulty-proxy.js';
import type { Clients } from './clients.js';
import type { createCluster } from './cluster.js';
import { until } from './until.js';

export interface Target {
  cluster: Awaited<ReturnType<typeof createCluster>>;
  clients: Clients;
  /** One of the instances, and its way to the database. */
  server: BenchServer;
  proxy: FaultyProxy;
}

/** Longer than an instance keeps asking whether a commit landed. */
const OUTAGE_MS = 1_200;
/** Longer than it takes an instance to give up on a silent database. */
const FREEZE_MS = 3_200;

async function cutCommit(proxy: FaultyProxy, fault: Fault, onCut?: () => unknown) {
  let cut: { aftermath: unknown } | undefined;
  proxy.failNextCommit(fault, () => (cut = { aftermath: onCut?.() }));
  await until('a commit is cut', () => cut !== undefined);
  await cut?.aftermath;
}

async function crashDatabase({ cluster }: Target, signal: 'SIGQUIT' | 'SIGKILL') {
  await cluster.crash(signal);
  await cluster.start();
}

export const FAULTS: Record<string, (target: Target) => Promise<void>> = {
  'server killed': async ({ server }) => {
    await server.stop('SIGKILL');
    await server.start();
  },
  'server killed between commit and reply': async ({ server, proxy }) => {
    await cutCommit(proxy, 'REPLY_LOST', () => server.stop('SIGKILL'));
    await server.start();
  },
  'database stopped at once': (target) => crashDatabase(target, 'SIGQUIT'),
  'database killed': (target) => crashDatabase(target, 'SIGKILL'),
  'database frozen': async ({ proxy }) => {
    proxy.setFrozen(true);
    await sleep(FREEZE_MS);
    proxy.setFrozen(false);
  },
  'commit lost': ({ proxy }) => cutCommit(proxy, 'COMMIT_LOST'),
  'commit late': ({ proxy }) => cutCommit(proxy, 'COMMIT_LATE'),
  "database's reply lost": ({ proxy }) => cutCommit(proxy, 'REPLY_LOST'),
  // Repeated if the commit that it caught held no change, and so left nobody in doubt.
  "database's reply lost, then an outage": ({ proxy, clients: { tally } }) => {
    const before = tally.inDoubt;
    return until('a change is left in doubt', async () => {
      await cutCommit(proxy, 'REPLY_LOST', () => proxy.setReachable(false));
      await sleep(OUTAGE_MS);
      proxy.setReachable(true);
      return tally.inDoubt > before;
    });
  },
  "server's replies lost": async ({ clients }) => {
    clients.repliesToCut = 5;
    await until('the replies are cut', () => clients.repliesToCut === 0);
  },
};
