import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { createHandler, WebSocketOnlyRequest } from 'pokedex-server';
import { createClient } from 'pokedex-server/client';
import { watchChanges } from 'pokedex-server/client/live';

// Your own sessions. This one's id would come from your log-in page.
const session = randomUUID();
const users = new Map<string, { id: number }>([[session, { id: 7 }]]);

const pokedex = await createHandler({
  dataDir: process.argv[2] ?? 'data',
  prefix: '/dex',
  // A browser cannot set a WebSocket's headers, so there the client sends it as a parameter.
  authenticate(request, connectionParams) {
    const bearer = String(connectionParams?.authorization ?? request.headers.authorization);
    const user = users.get(bearer.replace('Bearer ', ''));
    return user && { trainer: `user-${user.id}`, canWrite: true };
  },
});

const app = express();
app.use(express.json());
app.use('/dex', pokedex.handle);
app.get('/dex/about', (_request, response) => void response.send('our own page'));
await show('Express', createServer({ IncomingMessage: WebSocketOnlyRequest }, app));

await show(
  'node:http',
  createServer((request, response) => {
    pokedex.handle(request, response, () => response.end('our own page'));
  }),
);

await pokedex.close();

/** Serves for long enough to make a change, hear of it, and fetch a page that is not the Pokédex's. */
async function show(name: string, server: Server): Promise<void> {
  pokedex.acceptSockets(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/dex`;

  const client = createClient({ url, token: session });
  const { revision } = await client.sight({ species: { name: 'Mew' }, captured: true });
  const page = await (await fetch(`${url}/about`)).text();
  const { handle } = await client.trainer();
  for await (const { activity } of watchChanges(client, { after: revision - 1 })) {
    console.log(`${name}: ${activity.summary} as ${handle}, and ${page}`);
    break;
  }
  server.close();
}
