import { startServer } from 'pokedex-server';
import { createClient } from 'pokedex-server/client';

const server = await startServer({ dataDir: process.argv[2] ?? 'data', port: 0 });

const species = await createClient({ url: server.url }).species({ number: 25 });
const tracker = await fetch(server.url);
console.log(`Standalone: ${species?.name}, and the tracker is ${tracker.statusText}`);

await server.close();
