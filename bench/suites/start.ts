// Starting up, and whether one trainer's long work holds up another's reads.
import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onEachDatabase } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { percentile } from '../harness/measure.js';
import { countPokemon, createTrainer, importFile, officialSpecies } from '../harness/operations.js';
import { pokedexTxt } from '../harness/pokedex-txt.js';
import { readsDuring } from '../harness/reads-during.js';
import type { BenchServer } from '../harness/server.js';
import { AS_DEPLOYED } from '../harness/tokens.js';

const IMPORTED = 100_000;
const WARM_UP_MILLISECONDS = 1_000;

async function readsDuringLongWork(server: BenchServer): Promise<Figure[]> {
  const species = await officialSpecies(server);
  const content = pokedexTxt(species, IMPORTED);
  const reader = await createTrainer(server, 'reader');
  await createTrainer(server, 'importer');
  await importFile(server, reader.handle, pokedexTxt(species, 2_000));
  await readsDuring(server.url, reader, sleep(WARM_UP_MILLISECONDS));

  const during = async (
    name: string,
    work: Promise<unknown>,
    target?: Figure['target'],
  ): Promise<Figure[]> => {
    const latencies = await readsDuring(server.url, reader, work);
    return [
      { name: `p99 of reads during ${name}`, value: percentile(latencies, 99), unit: 'ms', target },
      { name: `the slowest read during ${name}`, value: percentile(latencies, 100), unit: 'ms' },
    ];
  };
  const run = (query: string): Promise<unknown> => server.run('importer', query);
  const editWhileOff = async (): Promise<void> => {
    await run('mutation { powerOff { __typename } }');
    const file = join(server.place.dataDir, 'trainers', 'importer', 'pokedex.txt');
    await writeFile(file, content.replace('P;Mote 7;8;', 'P;Mote 7;9;'));
    await run('mutation { powerOn { __typename } }');
  };

  const importing = importFile(server, 'importer', content);
  const figures = await during('an import of 100,000', importing, { atMost: 100 });
  assert.equal((await importing).added, IMPORTED);
  figures.push(
    ...(await during('their backup', run('{ exportFile(format: JSON) }'))),
    ...(await during('power off, an edit and power on', editWhileOff())),
    ...(await during(
      'undoing that and the import',
      run('mutation { a: undo { revision } b: undo { revision } }'),
    )),
  );
  assert.equal(await countPokemon(server, 'importer'), 0);
  return figures;
}

async function round(server: BenchServer): Promise<Figure[]> {
  const first = server.secondsToReady;
  await server.restart();
  const target = server.place.databaseUrl === undefined ? { atMost: 2.5 } : undefined;
  return [
    { name: 'first start', value: first, unit: 's' },
    { name: 'a later start', value: server.secondsToReady, unit: 's', target },
    { name: 'memory when ready', value: (await server.usage()).rssMegabytes, unit: 'MB' },
    ...(await readsDuringLongWork(server)),
  ];
}

export function run(): Promise<Figure[]> {
  return onEachDatabase(round, AS_DEPLOYED);
}
