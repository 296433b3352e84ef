// Importing a workbook, and a grid of names against a smaller one and a list of as many names.
import assert from 'node:assert/strict';
import * as sheetJs from '@e965/xlsx';
import { onEachDatabase } from '../harness/databases.js';
import type { Figure } from '../harness/figure.js';
import { timed } from '../harness/measure.js';
import { officialSpecies } from '../harness/operations.js';
import type { BenchServer } from '../harness/server.js';

const WORKBOOK_ROWS = 10_000;
const GRID_ROWS = 200;
const GRID_COLUMNS = 1_000;
const GRID_CELLS = GRID_ROWS * GRID_COLUMNS;

const IMPORT = 'mutation ($input: ImportInput!) { importFile(input: $input) { added } }';

function workbookOf(names: readonly string[], bookType: 'xlsx' | 'ods'): Buffer {
  const rows = Array.from({ length: WORKBOOK_ROWS }, (_, index) => [
    names[index % names.length],
    `Mote ${index}`,
    (index % 100) + 1,
    index % 50 === 0,
    true,
    new Date(Date.UTC(2020, 0, 1 + (index % 1_000))),
    `traded, ${index}`,
  ]);
  const headings = ['Pokemon', 'Nickname', 'Level', 'Shiny', 'Caught', 'Catch date', 'Notes'];
  const book = sheetJs.utils.book_new(sheetJs.utils.aoa_to_sheet([headings, ...rows]));
  return sheetJs.write(book, { type: 'buffer', bookType, compression: true }) as Buffer;
}

function gridOf(names: readonly string[], rows: number, columns: number): Buffer {
  const rowAt = (row: number): string =>
    Array.from({ length: columns }, (_, at) => names[(row * columns + at) % names.length]).join();
  return Buffer.from(Array.from({ length: rows }, (_, row) => rowAt(row)).join('\n'));
}

async function round(server: BenchServer): Promise<Figure[]> {
  let trainers = 0;
  async function secondsFor(file: Buffer, added: number, dryRun = false): Promise<number> {
    const input = { base64: file.toString('base64'), dryRun };
    const { result, seconds } = await timed(() => server.run(`t${++trainers}`, IMPORT, { input }));
    assert.deepEqual(result, { importFile: { added } });
    return seconds;
  }

  const names = (await officialSpecies(server)).map(({ name }) => name);
  const small = gridOf(names, GRID_ROWS, GRID_COLUMNS / 10);
  const large = gridOf(names, GRID_ROWS, GRID_COLUMNS);
  // A cold start would slow the small grid, and so flatter the growth.
  await secondsFor(small, GRID_CELLS / 10);
  const xlsx = await secondsFor(workbookOf(names, 'xlsx'), WORKBOOK_ROWS);
  const ods = await secondsFor(workbookOf(names, 'ods'), WORKBOOK_ROWS);
  const few = await secondsFor(small, GRID_CELLS / 10);
  const grid = await secondsFor(large, GRID_CELLS);
  const list = await secondsFor(gridOf(names, GRID_CELLS, 1), GRID_CELLS);
  const dry = await secondsFor(large, GRID_CELLS, true);
  return [
    { name: 'an XLSX of 10,000 rows', value: xlsx, unit: 's', target: { atMost: 3 } },
    { name: 'the same as ODS', value: ods, unit: 's', target: { atMost: 3 } },
    { name: 'a grid of 200 by 1,000 names', value: grid, unit: 's' },
    { name: 'its dry run', value: dry, unit: 's' },
    { name: 'against 200 by 100', value: grid / few, unit: '×', target: { atMost: 12 } },
    { name: 'against a list of as many', value: grid / list, unit: '×', target: { atMost: 1.5 } },
  ];
}

export function run(): Promise<Figure[]> {
  return onEachDatabase(round);
}
