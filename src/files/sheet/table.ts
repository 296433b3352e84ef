// From lines to rows of cells.
import { CsvError, parse } from 'csv-parse/sync';

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_HINT = /^"?sep=(.)"?[\s,;]*$/i;
const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 10_000;
export const MOST_COLUMNS = 500;

export interface SheetRow {
  /** Where it begins, as an editor counts. */
  readonly line: number;
  /** Trimmed. At least one holds something. */
  readonly cells: readonly string[];
}

export interface Table {
  readonly rows: readonly SheetRow[];
  readonly separator: string;
  /** The line of a row whose quote is never closed. The rows stop before it. */
  readonly unclosedAt: number | null;
}

export function firstLines(lines: readonly string[]): string[] {
  const start = Math.max(
    0,
    lines.findIndex((line) => /[^\s,;|]/.test(line)),
  );
  return lines.slice(0, start + SAMPLE_LINES).map((line) => line.slice(0, SAMPLE_LINE_LENGTH));
}

export function readTable(lines: readonly string[]): Table {
  const hinted = SEPARATOR_HINT.exec(lines[0] ?? '')?.[1];
  if (hinted !== undefined && hinted !== '"') return split(lines.with(0, ''), hinted);
  const sample = firstLines(lines);
  const [best] = SEPARATORS.filter((separator) => sample.some((line) => line.includes(separator)))
    .map((separator) => ({ separator, score: regularity(split(sample, separator)) }))
    .sort((a, b) => b.score - a.score);
  return split(lines, best?.separator ?? ',');
}

/** How many rows are split, and how many of them alike. More cells break a tie. */
function regularity({ rows }: Table): number {
  const rowsByWidth = new Map<number, number>();
  const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
  for (const width of widths) rowsByWidth.set(width, (rowsByWidth.get(width) ?? 0) + 1);
  const scores = [...rowsByWidth].map(([width, count]) => count + 1 - 1 / width);
  return widths.length + Math.max(0, ...scores);
}

function split(lines: readonly string[], separator: string): Table {
  const rows: SheetRow[] = [];
  let line = 1;
  const keep = (record: string[]): null => {
    const cells = record.slice(0, MOST_COLUMNS).map((cell) => cell.trim());
    if (cells.some((cell) => cell !== '')) rows.push({ line, cells });
    line++;
    for (const cell of record) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    return null;
  };
  // The parser builds an error for every row of another width, and the stacks are most of its cost.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    parse(lines.join('\n'), {
      delimiter: separator,
      record_delimiter: '\n',
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record: keep,
    });
    return { rows, separator, unclosedAt: null };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, separator, unclosedAt: line };
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** 0 is "A" and 26 is "AA". */
export function columnLetter(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last;
}
