// Each fault strikes, and then puts right what an operator or a supervisor would.
import { setTimeout as sleep } from 'node:timers/promises';
import type { BenchServer } from '../../bench/harness/server.js';
import type { Fault, FaultyProxy } from '../durability/faulty-proxy.js';
import type { Clients } from './clients.js';
import type { Cluster } from './cluster.js';
import type { Ledger } from './ledger.js';
import type { Market } from './market.js';
import { until } from './until.js';

export interface Target {
  cluster: Cluster;
  /** Puts another cluster in its place, for every instance. */
  promote: (replica: Cluster) => Promise<void>;
  clients: Clients;
  ledgers: Ledger[];
  market: Market;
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

/**
 * The database itself loses what was answered after the copy, so the ledgers forget exactly that. One
 * instance is cut off until the lost revisions have been made again, so that no number gives it away.
 */
async function failOver({ cluster, promote, clients, ledgers, market, proxy }: Target) {
  const revisions = () => ledgers.map((ledger) => ledger.revisions.length);
  const passed = (marks: number[]) => () => revisions().every((it, index) => it > marks[index]!);

  const { replica, rollBacks, copied } = await clients.atRest(async () => ({
    replica: await cluster.copy(),
    rollBacks: [...ledgers, market].map((ledger) => ledger.checkpoint()),
    copied: revisions(),
  }));
  await until('every trainer has a change to lose', passed(copied)).catch(async (error) => {
    await replica.remove();
    throw error;
  });
  const lost = await clients.atRest(async () => {
    const reached = revisions();
    for (const rollBack of rollBacks) rollBack();
    proxy.setReachable(false);
    await promote(replica);
    return reached;
  });
  await until('the lost revisions are made again', passed(lost));
  proxy.setReachable(true);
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
  'failover to a replica that is behind': failOver,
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
