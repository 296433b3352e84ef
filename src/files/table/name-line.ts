// Names on one line, however long: "zubat,oddish,paras".
import { loadCatalog } from '../../catalog/catalog.js';
import type { OfficialSpecies } from '../../domain/national-dex.js';
import { numberIn } from '../../domain/vocabulary.js';
import { readMisspeltName, readName } from '../sheet/cells/name-cell.js';
import { checkTableSize, type Table } from './table.js';
import { LIMITS } from '../../domain/limits.js';

const SAMPLE_NAMES = 100;
const JSON_START = /^\s*(\{|\[\s*["{[])/;

/** A table of one column. Undefined for any other text. */
export function readNameLine(lines: readonly string[]): Table | undefined {
  const at = lines.findIndex((line) => line.trim() !== '');
  const text = lines[at] ?? '';
  if (JSON_START.test(text) || lines.some((line, index) => index > at && line.trim() !== ''))
    return undefined;
  const separator = /[,;\t|]/.test(text) ? /[,;\t|]+/ : / +/;
  const namesIn = (most: number): string[] =>
    text.split(separator, most).flatMap((cell) => cell.trim().replace(/^"(.*)"$/, '$1') || []);
  const sample = namesIn(SAMPLE_NAMES);
  // A number beside a name is that name's own.
  const numbered = (cell: string): OfficialSpecies | undefined =>
    separator.test(',') && !/\p{L}/u.test(text)
      ? loadCatalog().byNumber(numberIn(cell) ?? 0)
      : undefined;
  const species = sample.flatMap(
    (name) => (readName(name) ?? readMisspeltName(name))?.candidates[0] ?? numbered(name) ?? [],
  );
  const isTranslations = new Set(species).size === 1 && new Set(sample).size === sample.length;
  if (isTranslations || species.length < Math.max(2, 0.75 * sample.length)) return undefined;
  const names = namesIn(LIMITS.fileLines + 2);
  checkTableSize('rows', names.length);
  return { name: null, headings: [], rows: names.map((name) => ({ line: at + 1, cells: [name] })) };
}
