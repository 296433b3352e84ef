// Large changes that would show anything quadratic. Each follows a bulk load at once, while the
// database's statistics are still those of empty tables.
import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { onEachDatabase } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { timed } from '../harness/measure.js';
import {
  assertExports,
  importFile,
  officialSpecies,
  sightPikachu,
  type Counts,
} from '../harness/operations.js';
import { PIKACHU, pokedexTxt } from '../harness/pokedex-txt.js';
import type { BenchServer } from '../harness/server.js';

const COUNT = 100_000;
const NOTHING: Counts = { added: 0, changed: 0, removed: 0 };
const NO_POKEMON = pokedexTxt([PIKACHU], 0);

async function step<Result>(
  name: string,
  work: () => Promise<Result>,
  expected: Result,
): Promise<Figure> {
  const { result, seconds } = await timed(work);
  assert.deepEqual(result, expected, name);
  console.error(`${name}: ${seconds.toFixed(1)} s`);
  return { name, value: seconds, unit: 's' };
}

function importStep(
  name: string,
  work: () => Promise<Counts>,
  counts: Partial<Counts>,
): Promise<Figure> {
  return step(name, work, { ...NOTHING, ...counts });
}

async function* events(server: BenchServer): AsyncGenerator<Figure> {
  const load = (line: string) => () => importFile(server, 'events', `${line}\n`.repeat(COUNT));
  const take = async (): Promise<number> => {
    const { taken } = await server.run<{ taken: { entries: unknown[] } }>(
      'events',
      'mutation { taken: takeRecentSightings { entries { nickname } } }',
    );
    return taken.entries.length;
  };
  yield importStep('import 100,000 sightings', load('25;Pikachu;Mouse;Pika;5;S'), { added: COUNT });
  yield step('take them all', take, COUNT);
  yield importStep('evolve 100,000 of one nickname', load('25;Pika;26;Raichu;Mouse'), {
    changed: COUNT,
  });
}

async function* madeUpSpecies(server: BenchServer): AsyncGenerator<Figure> {
  const count = 50_000;
  const species = Array.from({ length: count }, (_, index) => ({
    number: 2_000 + index,
    name: `Fakemon ${index}`,
  }));
  const content = pokedexTxt(species, count);
  yield importStep('import 50,000 made-up species', () => importFile(server, 'made-up', content), {
    added: count,
  });
  yield importStep(
    'remove them with REPLACE',
    () => importFile(server, 'made-up', NO_POKEMON, 'REPLACE'),
    { removed: count },
  );
  await assertExports(server, 'made-up', NO_POKEMON);
}

async function* snapshots(server: BenchServer): AsyncGenerator<Figure> {
  const content = pokedexTxt(await officialSpecies(server), COUNT);
  const edited = content.replace('P;Mote 7;8;', 'P;Mote 7;9;');
  const powerOff = async (): Promise<boolean> => {
    const data = await server.run<{ powerOff: { content: string } }>(
      'ash',
      'mutation { powerOff { content } }',
    );
    return data.powerOff.content === content;
  };
  const powerOn = async (): Promise<Counts> => {
    const data = await server.run<{ powerOn: { edits: Counts } }>(
      'ash',
      'mutation { powerOn { edits { added changed removed } } }',
    );
    return data.powerOn.edits;
  };

  await importFile(server, 'ash', content);
  yield importStep('import the same 100,000 again', () => importFile(server, 'ash', content), {});
  yield step('power off 100,000', powerOff, true);
  await writeFile(join(server.place.dataDir, 'trainers', 'ash', 'pokedex.txt'), edited);
  yield importStep('power on with one line edited', powerOn, { changed: 1 });
  await assertExports(server, 'ash', edited);
  yield importStep(
    'remove 100,000 with REPLACE',
    () => importFile(server, 'ash', NO_POKEMON, 'REPLACE'),
    { removed: COUNT },
  );
}

async function* limit(server: BenchServer): AsyncGenerator<Figure> {
  const content = pokedexTxt([PIKACHU], 250_000);
  yield importStep('import 250,000, the limit', () => importFile(server, 'full', content), {
    added: 250_000,
  });
  await assert.rejects(sightPikachu(server, 'full'), /LIMIT_EXCEEDED/);
}

export function run(): Promise<Figure[]> {
  return onEachDatabase(async (server) => {
    const figures: Figure[] = [];
    for (const steps of [madeUpSpecies, events, snapshots, limit]) {
      for await (const figure of steps(server)) figures.push(figure);
    }
    return figures;
  });
}
