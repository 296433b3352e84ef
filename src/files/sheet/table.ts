// From lines to rows of cells.
import { CsvError, parse } from 'csv-parse/sync';
import { countLineBreaks } from '../rows/cells.js';

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_HINT = /^"?sep=([^"])"?[\s,;]*$/i;
const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 10_000;
const MOST_COLUMNS = 200;

export interface SheetRow {
  /** Where it begins, as an editor counts. */
  readonly line: number;
  /** Trimmed. At least one holds something. */
  readonly cells: readonly string[];
}

export interface SheetTable {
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
  return lines.slice(start, start + SAMPLE_LINES).map((line) => line.slice(0, SAMPLE_LINE_LENGTH));
}

export function readSheetTable(lines: readonly string[]): SheetTable {
  const hinted = SEPARATOR_HINT.exec(lines[0] ?? '')?.[1];
  const sample = firstLines(lines);
  const separators = hinted
    ? [hinted]
    : SEPARATORS.filter((one) => sample.some((line) => line.includes(one)));
  const [{ separator, width } = { separator: ',', width: 1 }] = separators
    .map((one) => ({ separator: one, ...regularity(split(sample, one, 1)) }))
    .sort((a, b) => b.score - a.score);
  return split(hinted ? lines.with(0, '') : lines, separator, width);
}

/** The usual width, and how many rows are split, and split alike. More cells break a tie. */
function regularity({ rows }: SheetTable): { width: number; score: number } {
  const rowsByWidth = new Map<number, number>();
  const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
  for (const width of widths) rowsByWidth.set(width, (rowsByWidth.get(width) ?? 0) + 1);
  const [[width, count] = [1, 0]] = [...rowsByWidth].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  return { width, score: widths.length + count + 1 - 1 / width };
}

function split(lines: readonly string[], separator: string, usualWidth: number): SheetTable {
  // The parser builds an error for each row that is not as wide as the first, which is most of its
  // cost under a title. So the text gets an empty line 0 of the usual width.
  const text = `${separator.repeat(usualWidth - 1)}\n${lines.join('\n')}`;
  const { records, isWhole } = parseRecords(text, separator);
  const rows: SheetRow[] = [];
  let line = 0;
  for (const record of records) {
    const cells = record.slice(0, MOST_COLUMNS).map((cell) => cell.trim());
    if (cells.some((cell) => cell !== '')) rows.push({ line, cells });
    line += 1 + countLineBreaks(record);
  }
  return { rows, separator, unclosedAt: isWhole ? null : line };
}

function parseRecords(text: string, delimiter: string): { records: string[][]; isWhole: boolean } {
  const options = {
    delimiter,
    record_delimiter: '\n',
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
  };
  // Nobody sees the stacks of those errors.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return { records: parse(text, options), isWhole: true };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { records: parse(text, { ...options, to: Number(error.records) }), isWhole: false };
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** 0 is "A" and 26 is "AA". */
export function columnLetter(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last;
}
