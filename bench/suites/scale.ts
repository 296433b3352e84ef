// How importing, loading and one change scale with the size of a Pokédex.
import assert from 'node:assert/strict';
import { onEachDatabase } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { median, timed } from '../harness/measure.js';
import {
  assertExports,
  countPokemon,
  importFile,
  officialSpecies,
  sightPikachu,
} from '../harness/operations.js';
import { PIKACHU, pokedexTxt, type SpeciesName } from '../harness/pokedex-txt.js';
import type { BenchServer } from '../harness/server.js';

const SMALL = 10_000;
const LARGE = 100_000;
const SIGHTS = 200;

interface Sample {
  readonly trainer: string;
  readonly count: number;
  readonly content: string;
}

function sample(trainer: string, species: readonly SpeciesName[], count: number): Sample {
  return { trainer, count, content: pokedexTxt(species, count) };
}

async function timeImport(server: BenchServer, sample: Sample): Promise<number> {
  const { result, seconds } = await timed(() => importFile(server, sample.trainer, sample.content));
  assert.equal(result.added, sample.count);
  return seconds;
}

/** A trainer's first read after a start is the one that hydrates. */
async function timeHydration(server: BenchServer, sample: Sample): Promise<number> {
  const { result, seconds } = await timed(() => countPokemon(server, sample.trainer));
  assert.equal(result, sample.count);
  await assertExports(server, sample.trainer, sample.content);
  return seconds;
}

/** The two take turns, so that whatever else the machine does slows both alike. */
async function compareSights(server: BenchServer, largeTrainer: string): Promise<Figure[]> {
  const [empty, large]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < SIGHTS; turn++) {
    empty.push((await timed(() => sightPikachu(server, 'empty'))).seconds);
    large.push((await timed(() => sightPikachu(server, largeTrainer))).seconds);
  }
  assert.equal(await countPokemon(server, largeTrainer), LARGE + SIGHTS);
  return [
    { name: 'sight in an empty Pokédex', value: median(empty) * 1000, unit: 'ms' },
    {
      name: 'sight among 100,000, against that',
      value: median(large) / median(empty),
      unit: '×',
      target: { atMost: 1.25 },
    },
  ];
}

async function round(server: BenchServer): Promise<Figure[]> {
  const all = await officialSpecies(server);
  const warmUp = sample('warm-up', all, SMALL);
  const shapes = Object.entries({ all, one: [PIKACHU] }).map(([name, species]) => ({
    name: `${name} species`,
    small: sample(`${name}-small`, species, SMALL),
    large: sample(`${name}-large`, species, LARGE),
  }));

  async function measure(work: string, time: typeof timeImport, atMost: number): Promise<Figure[]> {
    // A cold start would slow the small sample, and so flatter the growth.
    await time(server, warmUp);
    const figures: Figure[] = [];
    for (const { name, small, large } of shapes) {
      const [few, many] = [await time(server, small), await time(server, large)];
      figures.push(
        { name: `${work} 100,000 of ${name}`, value: many, unit: 's', target: { atMost } },
        {
          name: `${work}, growth from 10,000 of ${name}`,
          value: many / few,
          unit: '×',
          target: { atMost: 12 },
        },
      );
    }
    return figures;
  }

  const imports = await measure('import', timeImport, 10);
  await server.restart();
  const hydrations = await measure('hydrate', timeHydration, 2);
  return [...imports, ...hydrations, ...(await compareSights(server, 'one-large'))];
}

export function run(): Promise<Figure[]> {
  return onEachDatabase(round);
}
