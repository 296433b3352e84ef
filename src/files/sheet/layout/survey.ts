// Finds the headings, and where the data begins.
import type { NameReading } from '../cells/name-cell.js';
import { dexNumberIn } from '../cells/numbers.js';
import type { SheetRow } from '../table.js';
import { senseOf, type Meaning } from './headings.js';

const MOST_ROWS_ABOVE = 100;
/** A summary above the headings may name a few species: "Latest catch:,Mew". */
const MOST_NAMES_ABOVE = 3;
const SAMPLE_ROWS = 150;
const LONGEST_SHOWN_HEADING = 60;

export type NameReader = (cell: string) => NameReading | undefined;

export interface SheetColumn {
  readonly index: number;
  readonly heading: string | null;
  /** Each row of a split heading, and the rows joined. */
  readonly spellings: readonly string[];
  readonly meaning: Meaning | undefined;
  readonly rank: number;
  /** Its cells in the sample rows. */
  readonly cells: readonly string[];
}

export interface Survey {
  readonly columns: readonly SheetColumn[];
  /** The row above the headings. */
  readonly titles: readonly string[];
  /** The rows under the headings. */
  readonly body: readonly SheetRow[];
}

export function survey(rows: readonly SheetRow[], readName: NameReader): Survey {
  const top = rows.slice(0, MOST_ROWS_ABOVE);
  const namesAt = fullestColumn(top, readName);
  const isData = (row: SheetRow): boolean => holdsName(row.cells[namesAt] ?? '', readName);
  const at = headingRow(top, isData);
  const isHalf = (row?: SheetRow): row is SheetRow =>
    at >= 0 &&
    row !== undefined &&
    !isData(row) &&
    numbersIn(row) === 0 &&
    isSecondHeadingRow(row, top[at]);
  const [above, main, below] = [top[at - 1], top[at], top[at + 1]];
  const hasBelow = isHalf(below);
  const body = rows.slice(at + (hasBelow ? 2 : 1));
  const sample = sampleOf(body);
  const width = Math.max(main?.cells.length ?? 0, ...sample.map(({ cells }) => cells.length));
  const upper = isHalf(above) ? above.cells : [];
  const columns = Array.from({ length: width }, (_, index) => ({
    index,
    ...headingOf(upper[index], main?.cells[index], hasBelow ? below.cells[index] : ''),
    cells: sample.map(({ cells }) => cells[index] ?? ''),
  }));
  return { columns, titles: above?.cells ?? [], body };
}

/** The same headings over other rows. */
export function withBody(headed: readonly SheetColumn[], body: readonly SheetRow[]): Survey {
  const sample = sampleOf(body);
  const columns = headed.map((column) => ({
    ...column,
    cells: sample.map(({ cells }) => cells[column.index] ?? ''),
  }));
  return { columns, titles: [], body };
}

/** A name with nothing that cannot be placed: a sentence that mentions a species is not one. */
export function holdsName(cell: string, readName: NameReader): boolean {
  const reading = readName(cell);
  return reading !== undefined && (reading.details.unplaced ?? '(').startsWith('(');
}

export function holdsSomeName({ cells }: SheetRow, readName: NameReader): boolean {
  return cells.some((cell) => holdsName(cell, readName));
}

/** The first rows, and as many again from all over the sheet. */
function sampleOf(rows: readonly SheetRow[]): SheetRow[] {
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  return rows.filter((_, at) => at < SAMPLE_ROWS || at % step === 0);
}

function fullestColumn(rows: readonly SheetRow[], readName: NameReader): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) {
    cells.forEach((cell, at) => {
      if (holdsName(cell, readName)) counts.set(at, (counts.get(at) ?? 0) + 1);
    });
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? -1;
}

function numbersIn({ cells }: SheetRow): number {
  return cells.filter((cell) => dexNumberIn(cell) !== undefined).length;
}

/** The row with the most known headings, or else a row of words just above the data. -1 for none. */
function headingRow(rows: readonly SheetRow[], isData: (row: SheetRow) => boolean): number {
  let [best, bestScore, names] = [-1, 0, 0];
  for (const [at, row] of rows.entries()) {
    if (isData(row)) {
      if (++names > MOST_NAMES_ABOVE) break;
      continue;
    }
    const meanings = new Set(row.cells.flatMap((cell) => senseOf(cell)?.meaning ?? []));
    const namesSpecies = (['SPECIES', 'NAME', 'NUMBER'] as const).some((one) => meanings.has(one));
    if (names > 0 && !(namesSpecies && meanings.size > 1)) continue;
    // "Caught,151" is a total.
    if (!namesSpecies && numbersIn(row) >= meanings.size) continue;
    const score = meanings.size + (namesSpecies ? 2 : 0) - Math.min(numbersIn(row), 2) / 2;
    if (score > bestScore) [best, bestScore] = [at, score];
  }
  if (best >= 0) return best;
  const at = Math.max(rows.findIndex(isData), 0) - 1;
  const row = rows[at];
  const isWords = row && numbersIn(row) === 0 && row.cells.length > 1 && !row.cells.includes('');
  return isWords && !row.cells.some((cell) => /^(x|true|false|yes)$/i.test(cell)) ? at : -1;
}

/** Whether a row holds a heading that the main row lacks, or the other half of one. */
function isSecondHeadingRow({ cells }: SheetRow, main: SheetRow | undefined): boolean {
  return cells.some((cell, at) => {
    const other = main?.cells[at] ?? '';
    if (cell === '' || (senseOf(other) && /^(x|no?)$/i.test(cell))) return false;
    const halves = [`${cell} ${other}`, `${other} ${cell}`];
    if (!senseOf(other)) return [cell, ...halves].some(senseOf);
    return halves.some((joined) => !/[\n(:?[]/.test(joined) && senseOf(joined));
  });
}

function headingOf(above = '', main = '', below = ''): Omit<SheetColumn, 'index' | 'cells'> {
  const spellings = [`${main} ${below}`, `${above} ${main}`, main, below, above]
    .map((text) => text.trim())
    .filter((text) => text !== '');
  // A pair of rows is tried before either alone: "Date" above "Caught" is no check box.
  const pairs = [main && below && `${main} ${below}`, above && main && `${above} ${main}`];
  const known = [...pairs.filter((pair) => !/[\n(:?[]./.test(pair)), main, below, above].find(
    senseOf,
  );
  const text = known ?? [main, below, above].find((part) => part !== '');
  const sense = senseOf(known ?? '');
  const heading = text?.replace(/\s+/g, ' ').slice(0, LONGEST_SHOWN_HEADING).toWellFormed() ?? null;
  return {
    heading,
    spellings,
    meaning: sense?.meaning,
    rank: sense?.rank ?? Number.MAX_SAFE_INTEGER,
  };
}
