// How importing, loading, one read and one change scale with the size of a Pokédex.
import assert from 'node:assert/strict';
import { onEachDatabase } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { median, timed } from '../harness/measure.js';
import {
  assertExports,
  countPokemon,
  importFile,
  officialSpecies,
  PAGE,
  sightPikachu,
} from '../harness/operations.js';
import { PIKACHU, pokedexTxt, type SpeciesName } from '../harness/pokedex-txt.js';
import type { BenchServer } from '../harness/server.js';

const SMALL = 10_000;
const LARGE = 100_000;
const TURNS = 200;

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

/** Median seconds for each trainer. They take turns, so that a busy machine slows all alike. */
async function timeInTurns(
  trainers: readonly string[],
  work: (trainer: string, turn: number) => Promise<void>,
): Promise<number[]> {
  const lanes = trainers.map((trainer) => ({ trainer, times: [] as number[] }));
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { trainer, times } of lanes) {
      times.push((await timed(() => work(trainer, turn))).seconds);
    }
  }
  return lanes.map(({ times }) => median(times));
}

async function compareReads(server: BenchServer): Promise<Figure[]> {
  const [small = NaN, large = NaN] = await timeInTurns(
    ['all-small', 'all-large'],
    async (trainer, nonce) => {
      // The nonce keeps the answer from coming out of a cache.
      const { allPokemon } = await server.run<{ allPokemon: { nodes: unknown[] } }>(trainer, PAGE, {
        first: 50,
        nonce,
      });
      assert.equal(allPokemon.nodes.length, 50);
    },
  );
  return [
    { name: 'read a page among 100,000', value: large * 1000, unit: 'ms' },
    { name: 'read, growth from 10,000', value: large / small, unit: '×' },
  ];
}

async function compareSights(server: BenchServer): Promise<Figure[]> {
  const [empty = NaN, small = NaN, large = NaN] = await timeInTurns(
    ['empty', 'one-small', 'one-large'],
    (trainer) => sightPikachu(server, trainer),
  );
  assert.equal(await countPokemon(server, 'one-large'), LARGE + TURNS);
  return [
    { name: 'sight in an empty Pokédex', value: empty * 1000, unit: 'ms' },
    {
      name: 'sight among 100,000, against that',
      value: large / empty,
      unit: '×',
      target: { atMost: 1.25 },
    },
    { name: 'sight, growth from 10,000', value: large / small, unit: '×' },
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
  return [
    ...imports,
    ...hydrations,
    ...(await compareReads(server)),
    ...(await compareSights(server)),
  ];
}

export function run(): Promise<Figure[]> {
  return onEachDatabase(round);
}
