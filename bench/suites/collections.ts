// Importing a living-dex sheet, and a round trip through each of our own exports.
import assert from 'node:assert/strict';
import { onEachDatabase } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { timed } from '../harness/measure.js';
import { importFile, officialSpecies } from '../harness/operations.js';
import type { SpeciesName } from '../harness/pokedex-txt.js';
import type { BenchServer } from '../harness/server.js';

const SMALL = 10_000;
const LARGE = 100_000;

/** With a title, as real ones have, and every row ticked. */
function sheetOf(species: readonly SpeciesName[], count: number): string {
  const rows = Array.from({ length: count }, (_, index) => {
    const { number, name } = species[index % species.length] ?? assert.fail('No species.');
    const place = `${Math.floor(index / 30) + 1},${(index % 30) + 1}`;
    const shiny = index % 50 === 0 ? 'x' : '';
    return `${place},#${number},${name},Mote ${index},${(index % 100) + 1},${shiny},TRUE,"traded, ${index}"`;
  });
  const heading = 'Box,Slot,Dex #,Pokemon,Nickname,Level,Shiny,Caught,Notes';
  return ['My living dex,,,,,,,,', heading, ...rows, ''].join('\r\n');
}

async function timeImport(
  server: BenchServer,
  trainer: string,
  content: string,
  added: number,
): Promise<number> {
  const { result, seconds } = await timed(() => importFile(server, trainer, content));
  assert.deepEqual(result, { added, changed: 0, removed: 0 });
  return seconds;
}

async function roundTrip(server: BenchServer, format: 'CSV' | 'JSON'): Promise<Figure[]> {
  const exportOf = async (trainer: string): Promise<string> =>
    (await server.run<{ exportFile: string }>(trainer, `{ exportFile(format: ${format}) }`))
      .exportFile;
  const { result: content, seconds } = await timed(() => exportOf('large'));
  const importing = await timeImport(server, format, content, LARGE);
  assert.ok((await exportOf(format)) === content, `The ${format} export did not come back.`);
  return [
    { name: `export 100,000 as ${format}`, value: seconds, unit: 's' },
    { name: `import that ${format}`, value: importing, unit: 's' },
  ];
}

export function run(): Promise<Figure[]> {
  return onEachDatabase(async (server) => {
    const species = await officialSpecies(server);
    const [small, large] = [sheetOf(species, SMALL), sheetOf(species, LARGE)];
    // A cold start would slow the small sheet, and so flatter the growth.
    await timeImport(server, 'warm-up', small, SMALL);
    const few = await timeImport(server, 'small', small, SMALL);
    const many = await timeImport(server, 'large', large, LARGE);
    const again = await timeImport(server, 'large', large, 0);
    return [
      { name: 'import a sheet of 10,000 rows', value: few, unit: 's', target: { atMost: 2 } },
      { name: '100,000 rows, against that', value: many / few, unit: '×', target: { atMost: 12 } },
      { name: 'the same 100,000 rows again', value: again, unit: 's' },
      ...(await roundTrip(server, 'CSV')),
      ...(await roundTrip(server, 'JSON')),
    ];
  });
}
