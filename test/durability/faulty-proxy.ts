import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

const LATE_COMMIT_MS = 300;

/** Each cuts the connection that sends the next COMMIT. They differ in what PostgreSQL gets. */
export type Fault = 'COMMIT_LOST' | 'REPLY_LOST' | 'COMMIT_LATE';

/** Stands between the server and a test's database, on loopback. */
export async function startFaultyProxy(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let planned: { fault: Fault; onCut(): void } | undefined;
  let isReachable = true;

  function track(socket: Socket) {
    sockets.add(socket);
    return socket.on('close', () => sockets.delete(socket)).on('error', () => undefined);
  }

  function relay(client: Socket) {
    const database = track(connect(Number(target.port || 5432), target.hostname));
    const hangUp = () => database.end();
    client.on('close', hangUp);
    database.on('close', () => client.destroy()).pipe(client);
    client.on('data', (bytes) => {
      if (!planned || !bytes.includes('COMMIT\0')) return void database.write(bytes);
      const { fault, onCut } = planned;
      planned = undefined;
      const cut = () => {
        client.destroy();
        onCut();
      };
      database.unpipe(client).resume();
      if (fault === 'REPLY_LOST') return void database.once('data', cut).write(bytes);
      if (fault === 'COMMIT_LATE') {
        client.off('close', hangUp);
        setTimeout(() => database.end(bytes), LATE_COMMIT_MS);
      }
      cut();
    });
  }

  function setReachable(reachable: boolean) {
    isReachable = reachable;
    if (!reachable) for (const socket of sockets) socket.destroy();
  }

  const server = createServer((client) => (isReachable ? relay(track(client)) : client.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = new URL(target);
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  // The proxy has to read what passes.
  url.searchParams.set('sslmode', 'disable');

  return {
    url: url.href,
    setReachable,
    failNextCommit(fault: Fault, onCut: () => void) {
      planned = { fault, onCut };
    },
    async close() {
      setReachable(false);
      await once(server.close(), 'close');
    },
  };
}
