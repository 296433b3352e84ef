// The heap that work on a large Pokédex needs. Each step starts with a small one, and is tried again
// with the heap that its refusal names, so an estimate that is too low ends the server and the suite.
import assert from 'node:assert/strict';
import { withServer, withSomeDatabase } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { countPokemon, importFile } from '../harness/operations.js';
import { PIKACHU, pokedexTxt, sightingsTxt } from '../harness/pokedex-txt.js';
import { BenchServer, Refusal, type Place } from '../harness/server.js';

const SMALLEST_HEAP = 256;

const COLLECTIONS: Record<string, () => string> = {
  '100,000 Pokémon': () => pokedexTxt([PIKACHU], 100_000),
  '250,000 captured sightings': () => sightingsTxt(250_000, true),
};

type Work = (server: BenchServer) => Promise<unknown>;

async function measure(place: Place, name: string, work: Work): Promise<Figure[]> {
  for (let heap = SMALLEST_HEAP; ;) {
    const server = new BenchServer(place, { nodeFlags: [`--max-old-space-size=${heap}`] });
    await server.start();
    try {
      await work(server);
      const { peakRssMegabytes } = await server.usage();
      return [
        { name: `${name}: heap`, value: heap, unit: 'MB' },
        { name: `${name}: highest resident`, value: peakRssMegabytes, unit: 'MB' },
      ];
    } catch (error) {
      const needed = error instanceof Refusal ? error.extensions.heapMegabytes : undefined;
      if (needed === undefined || needed <= heap) throw error;
      heap = needed;
    } finally {
      await server.stop();
    }
  }
}

/** Another trainer's reads must not push it out of the default cache. */
async function staysLoaded(server: BenchServer, handle: string): Promise<void> {
  for (const reader of [handle, 'nobody', handle, 'nobody']) await countPokemon(server, reader);
  const metrics = await (await fetch(`${server.origin}/metrics`)).text();
  assert.match(metrics, /^pokedex_hydrations\w* 2$/m);
}

async function round(idle: BenchServer): Promise<Figure[]> {
  await idle.stop();
  const figures: Figure[] = [];
  for (const [index, [collection, make]] of Object.entries(COLLECTIONS).entries()) {
    const handle = `trainer-${index}`;
    let backup = '';
    const steps: Record<string, Work> = {
      import: (server) => importFile(server, handle, make()),
      read: (server) => staysLoaded(server, handle),
      'back up': async (server) => {
        const query = '{ backup: exportFile(format: JSON) }';
        ({ backup } = await server.run<{ backup: string }>(handle, query));
      },
      undo: (server) => server.run(handle, 'mutation { undo { revision } }'),
      restore: (server) => importFile(server, handle, backup),
    };
    for (const [step, work] of Object.entries(steps))
      figures.push(...(await measure(idle.place, `${collection}, ${step}`, work)));
  }
  return figures;
}

export function run(): Promise<Figure[]> {
  return withSomeDatabase((databaseUrl) => withServer(databaseUrl, round));
}
