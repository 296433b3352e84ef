import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { median } from './measure.js';
import { sightPikachu } from './operations.js';
import type { BenchServer } from './server.js';

const SUBSCRIPTIONS_A_SOCKET = 50;
const CHANGES = 7;
const query = 'subscription { changes(after: 0) { revision pokemon { id nickname } } }';

/** The server's CPU seconds for one `sight` by a new trainer, until every subscriber has it. */
export async function cpuWithSubscribers(server: BenchServer, count: number): Promise<number> {
  const url = server.url.replace('http', 'ws');
  const connectionParams = { trainer: 'ash', token: server.launch.env?.POKEDEX_ADMIN_TOKEN };
  const clients = Array.from({ length: count / SUBSCRIPTIONS_A_SOCKET }, () =>
    createClient({ url, webSocketImpl: WebSocket, connectionParams }),
  );
  const feeds = clients.flatMap((client) =>
    Array.from({ length: SUBSCRIPTIONS_A_SOCKET }, () =>
      client.iterate<{ changes: { revision: number } }>({ query }),
    ),
  );
  const seconds: number[] = [];
  for (let revision = 1; revision <= CHANGES; revision++) {
    const before = await server.usage();
    await sightPikachu(server, 'ash');
    for (const feed of feeds) {
      const event = await feed.next();
      assert.equal(event.done ? undefined : event.value.data?.changes.revision, revision);
    }
    // Whatever each does after sending counts too.
    await sleep(200);
    seconds.push(((await server.usage()).cpuMicroseconds - before.cpuMicroseconds) / 1e6);
  }
  for (const client of clients) await client.dispose();
  // The first includes subscribing.
  return median(seconds.slice(1));
}
