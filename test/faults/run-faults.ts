import assert from 'node:assert/strict';
import { join } from 'node:path';
import { BenchServer } from '../../bench/harness/server.js';
import { startFaultyProxy } from '../durability/faulty-proxy.js';
import { emptyDataDir } from '../support/database.js';
import { audit, auditMarket } from './audit.js';
import { Clients } from './clients.js';
import { createCluster, type Cluster } from './cluster.js';
import { FAULTS } from './faults.js';
import { HeavyWork } from './heavy-work.js';
import { Ledger } from './ledger.js';
import { Market } from './market.js';
import { Random } from './random.js';
import { until } from './until.js';

const TRAINERS = ['ash', 'misty', 'brock'];
const LAUNCH = { isQuiet: true, nodeFlags: ['--max-old-space-size=512'] };

export interface FaultOptions {
  /** Fixes the faults and each client's choices. How they interleave is up to the machine. */
  seed: number;
  count: number;
  /** How many Pokémon each large import holds. */
  pokemon: number;
  log?: (line: string) => void;
}

/** Rounds of every kind of fault in a shuffled order, each ending in an audit, which may throw. */
export async function runFaults({ seed, count, pokemon, log }: FaultOptions) {
  const random = new Random(String(seed));
  const { dataDir, remove: removeDataDir } = await emptyDataDir();
  let cluster = await createCluster();
  const serverOn = (databaseUrl: string, name: string) =>
    new BenchServer({ databaseUrl, dataDir: join(dataDir, name) }, LAUNCH);
  const proxies = [await startFaultyProxy(cluster.url), await startFaultyProxy(cluster.url)];
  const instances = proxies.map((proxy, index) => ({
    proxy,
    server: serverOn(proxy.url, `instance-${index}`),
  }));
  const servers = instances.map(({ server }) => server);
  const freshProxy = await startFaultyProxy(cluster.url);
  const fresh = serverOn(freshProxy.url, 'fresh');
  const ledgers = TRAINERS.map((handle) => new Ledger(handle));
  const market = new Market();
  const clients = new Clients(seed, servers, ledgers, market);
  const heavyWork = new HeavyWork(seed, servers, pokemon);
  let struck = 0;

  async function promote(replica: Cluster) {
    const primary = cluster;
    cluster = replica;
    for (const proxy of [...proxies, freshProxy]) proxy.redirect(replica.url);
    await primary.remove();
  }

  async function strikeWhileClientsWork(faults: [string, (typeof FAULTS)[string]][]) {
    const stop = new AbortController();
    const working = Promise.all([clients.work(stop.signal), heavyWork.work(stop.signal)]);
    working.catch(() => stop.abort());
    try {
      for (const [name, strike] of faults) {
        const due = clients.tally.answered + 10 + random.below(30);
        await until(
          'changes are answered',
          () => stop.signal.aborted || clients.tally.answered >= due,
        );
        if (stop.signal.aborted) break;
        log?.(`${++struck}. ${name}`);
        await strike({ cluster, promote, clients, ledgers, market, ...random.pick(instances) });
      }
    } finally {
      stop.abort();
      await working;
    }
  }

  try {
    await cluster.start();
    for (const server of servers) await server.start();
    await market.open(servers[0]!);
    for (let left = count; left > 0;) {
      const faults = random.shuffled(Object.entries(FAULTS)).slice(0, left);
      left -= faults.length;
      await strikeWhileClientsWork(faults);
      for (const { crashes } of servers) assert.equal(crashes, 0, 'A server ended by itself.');
      await fresh.start();
      await heavyWork.audit(fresh);
      for (const ledger of ledgers) await audit(ledger, servers, fresh);
      await auditMarket(market, servers, fresh);
      await fresh.stop();
    }
    return { ...clients.tally, trades: market.accepted.size, heavy: heavyWork.tally };
  } finally {
    for (const server of [...servers, fresh]) await server.stop('SIGKILL');
    for (const proxy of [...proxies, freshProxy]) await proxy.close();
    await cluster.remove().then(removeDataDir);
  }
}
