// The time that a large file takes, and how much of it is the server's own work.
import assert from 'node:assert/strict';
import { needPostgresql, withPostgresql, withServer } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { medianOfRounds, timed } from '../harness/measure.js';
import { importFile, officialSpecies } from '../harness/operations.js';
import { pokedexTxt, sightingsTxt } from '../harness/pokedex-txt.js';
import type { BenchServer } from '../harness/server.js';

const COUNT = 100_000;

interface Cost {
  readonly seconds: number;
  readonly cpu: number;
}

async function timeImport(server: BenchServer, trainer: string, content: string): Promise<Cost> {
  const before = await server.usage();
  const { result, seconds } = await timed(() => importFile(server, trainer, content));
  assert.equal(result.added, COUNT);
  const cpu = ((await server.usage()).cpuMicroseconds - before.cpuMicroseconds) / 1e6;
  return { seconds, cpu };
}

async function round(server: BenchServer): Promise<Figure[]> {
  const species = await officialSpecies(server);
  await importFile(server, 'warm-up', pokedexTxt(species, COUNT / 20));
  const pokemon = await timeImport(server, 'pokemon', pokedexTxt(species, COUNT));
  const sightings = await timeImport(server, 'sightings', sightingsTxt(COUNT, true));
  return [
    { name: '100,000 Pokémon', value: pokemon.seconds, unit: 's', target: { atMost: 3 } },
    { name: "100,000 Pokémon, the server's CPU", value: pokemon.cpu, unit: 's' },
    { name: '100,000 sightings', value: sightings.seconds, unit: 's', target: { atMost: 6 } },
    { name: "100,000 sightings, the server's CPU", value: sightings.cpu, unit: 's' },
    {
      name: 'sightings against Pokémon',
      value: sightings.seconds / pokemon.seconds,
      unit: '×',
      target: { atMost: 2 },
    },
  ];
}

export const run = needPostgresql((adminUrl) =>
  medianOfRounds(() =>
    withPostgresql(adminUrl, (url) => withServer(url, round, { isQuiet: true })),
  ),
);
