// Heavy work and files that are too large under --max-old-space-size=512. One round.
import assert from 'node:assert/strict';
import { withSomeDatabase, withServer } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { percentile, timed } from '../harness/measure.js';
import { countPokemon, createTrainer, importFile, officialSpecies } from '../harness/operations.js';
import { pokedexTxt, sightingsTxt } from '../harness/pokedex-txt.js';
import { readsDuring } from '../harness/reads-during.js';
import { Refusal, type BenchServer } from '../harness/server.js';
import { WITH_TOKENS } from '../harness/tokens.js';

const IMPORTERS = Array.from({ length: 8 }, (_, index) => `importer-${index}`);
const IMPORTED = 100_000;
const MILLION = 1_000_000;

const TOO_LARGE: Record<string, () => string> = {
  'a row of 60 million commas': () => `Species,Level\nPikachu${','.repeat(60 * MILLION)}`,
  'a row of 40 million commas': () => `Species,Level\nPikachu${','.repeat(40 * MILLION)}`,
  'a row of 15 million commas': () => `Species,Level\nPikachu${','.repeat(15 * MILLION)}`,
  'a list of 999,000 names': () => 'Pikachu\nEevee\nMew\n'.repeat(333_000),
  'a Quantity column of a million': () => `Species,Quantity\n${'Pikachu,100\n'.repeat(10_000)}`,
  'a backup of 229 MB': () =>
    `{"format":"pokedex-backup","trainerName":"${'x'.repeat(229 * MILLION)}"}`,
};

/** The code of a refusal. Any other failure is thrown. */
async function outcomeOf(work: Promise<unknown>): Promise<string | undefined> {
  try {
    await work;
    return 'ANSWERED';
  } catch (error) {
    if (error instanceof Refusal) return error.extensions.code;
    throw error;
  }
}

function countAnswered(name: string, outcomes: (string | undefined)[]): Figure {
  const value = outcomes.filter((outcome) => outcome !== 'UNAVAILABLE').length;
  for (const outcome of outcomes) assert.match(outcome ?? '', /^(ANSWERED|UNAVAILABLE)$/, name);
  return { name: `of eight ${name} at once, done`, value, unit: '', target: { atLeast: 1 } };
}

async function importsAtOnce(server: BenchServer): Promise<Figure[]> {
  const species = await officialSpecies(server);
  const content = pokedexTxt(species, IMPORTED);
  const reader = await createTrainer(server, 'reader');
  await importFile(server, reader.handle, pokedexTxt(species, 2_000));

  await server.usage('watch');
  const work = Promise.all(IMPORTERS.map((it) => outcomeOf(importFile(server, it, content))));
  const p99 = percentile(await readsDuring(server.url, reader, work), 99);
  const { peakRssMegabytes, longestTurnMilliseconds } = await server.usage();
  const outcomes = await work;
  for (const [index, handle] of IMPORTERS.entries()) {
    assert.equal(await countPokemon(server, handle), outcomes[index] === 'ANSWERED' ? IMPORTED : 0);
  }
  return [
    countAnswered('imports', outcomes),
    { name: 'p99 of reads meanwhile', value: p99, unit: 'ms', target: { atMost: 100 } },
    { name: 'the longest turn meanwhile', value: longestTurnMilliseconds, unit: 'ms' },
    { name: 'highest resident memory', value: peakRssMegabytes, unit: 'MB' },
  ];
}

/** They save nothing, but take as much memory. */
async function trialsAtOnce(server: BenchServer): Promise<Figure[]> {
  const input = { content: sightingsTxt(IMPORTED, true), dryRun: true };
  const trials = {
    'dry runs': 'mutation ($input: ImportInput!) { importFile(input: $input) { added } }',
    rehearsals: 'mutation ($input: ImportInput!) { rehearseImports(inputs: [$input]) { added } }',
  };
  for (const handle of IMPORTERS) await createTrainer(server, handle);
  const figures: Figure[] = [];
  for (const [name, query] of Object.entries(trials)) {
    const outcomes = await Promise.all(
      IMPORTERS.map((handle) => outcomeOf(server.run(handle, query, { input }))),
    );
    figures.push(countAnswered(name, outcomes));
  }
  return figures;
}

async function refusals(server: BenchServer): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, make] of Object.entries(TOO_LARGE)) {
    const content = make();
    const { result, seconds } = await timed(() => outcomeOf(importFile(server, 'reader', content)));
    assert.equal(result, 'LIMIT_EXCEEDED', name);
    figures.push({ name: `refusing ${name}`, value: seconds, unit: 's', target: { atMost: 5 } });
  }
  return figures;
}

export function run(): Promise<Figure[]> {
  const round = async (server: BenchServer): Promise<Figure[]> => [
    ...(await trialsAtOnce(server)),
    ...(await importsAtOnce(server)),
    ...(await refusals(server)),
  ];
  const launch = { nodeFlags: ['--max-old-space-size=512'], env: WITH_TOKENS };
  return withSomeDatabase((databaseUrl) => withServer(databaseUrl, round, launch));
}
