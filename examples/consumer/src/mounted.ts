import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { createHandler, WebSocketOnlyRequest } from 'pokedex-server';
import { createClient } from 'pokedex-server/client';
import { watchChanges } from 'pokedex-server/client/live';

const pokedex = await createHandler({ dataDir: process.argv[2] ?? 'data', prefix: '/dex' });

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

  const client = createClient({ url, trainer: 'guest' });
  const { revision } = await client.sight({ species: { name: 'Mew' }, captured: true });
  const page = await (await fetch(`${url}/about`)).text();
  for await (const { activity } of watchChanges(client, { after: revision - 1 })) {
    console.log(`${name}: ${activity.summary}, and ${page}`);
    break;
  }
  server.close();
}
