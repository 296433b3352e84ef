import { loadCatalog } from '../catalog/catalog.js';
import type { FormatReader } from './format-reader.js';
import { findHeading } from './own-csv/read-csv-rows.js';
import { readOwnCsv } from './own-csv/read.js';
import { splitCells } from './rows/cells.js';
import { columnNamed } from './rows/headings.js';
import { sampleOf } from './rows/sample.js';
import { isNumber } from './rows/values.js';
import { readSheet } from './sheet/read-sheet.js';

/** Our own export is read literally, and any other table by what its columns seem to hold. */
export const csv: FormatReader = {
  title: 'a spreadsheet',
  looksLike: 'CSV with a column of species',
  // Other sheets are too varied to score line by line: choose-format.ts asks for them first.
  score: (sample) => (findHeading(sample.join('\n')) ? sample.length + 1 : 0),
  read(lines, problems) {
    const text = lines.join('\n');
    const heading = findHeading(text);
    return heading ? readOwnCsv(text, heading, problems) : readSheet(lines, problems);
  },
};

/** Whether most lines have the same number of cells, whatever is in them. */
export function looksLikeTable(lines: readonly string[]): boolean {
  const sample = sampleOf(lines);
  return ([',', ';', '\t'] as const).some((separator) => {
    const widths = sample.map((line) => splitCells(line, separator).length).sort((a, b) => a - b);
    const usual = widths[Math.floor(widths.length / 2)] ?? 0;
    const count = widths.filter((width) => width === usual).length;
    return usual > 1 && count > 1 && 2 * count >= sample.length;
  });
}

/** Whether a table has headings, but none for species, and no cell is a species' name. */
export function namesNoSpecies(sample: readonly string[]): boolean {
  const [headings = [], ...rows] = sample.map((line) => line.replaceAll('"', '').split(/[,;\t]/));
  if (headings.some((cell) => isNumber(cell) || columnNamed(cell) === 'species')) return false;
  return !rows.flat().some((cell) => loadCatalog().byName(cell));
}
