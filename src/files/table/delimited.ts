// CSV, and text with other separators.
import { CsvError, parse } from 'csv-parse/sync';
import { Problems } from '../../domain/importing/problems.js';
import { LIMITS } from '../../domain/limits.js';
import { checkTableSize, type Table, type TableRow } from './table.js';

export const DELIMITERS = [',', ';', '\t', '|'];
const SEPARATOR_HINT = /^"?sep=([^"\n])"?[ \t,;]*$/im;
const SAMPLE_LENGTH = 30_000;
/** Past this, the empty cells that pad a row are not worth keeping. */
const MOST_PADDING = 100;

/** Null, with an error, when a quote is never closed. */
export function readDelimited(text: string, problems: Problems, given?: string): Table | null {
  const lines = text.replace(/\r\n?/g, '\n');
  const hint = SEPARATOR_HINT.exec(lines.slice(0, SAMPLE_LENGTH));
  const [hintLine = '', hinted] = hint?.index === 0 ? hint : [];
  const known = given ?? hinted;
  const { separator, width } = likeliestSeparator(lines, known ? [known] : DELIMITERS);
  checkSize(lines, separator);
  const errors = problems.errors.count;
  const rows = split(lines.slice(hintLine.length), separator, width, problems);
  return problems.errors.count > errors ? null : { name: null, rows, separator };
}

/** The rows of a text's start, which may stop within a cell. */
export function readDelimitedStart(text: string): Table {
  const { separator, rows } = likeliestSeparator(text, DELIMITERS);
  return { name: null, rows, separator };
}

/** The one that splits most rows, and splits them alike. More cells break a tie. */
function likeliestSeparator(
  text: string,
  separators: readonly string[],
): { separator: string; width: number; rows: TableRow[] } {
  const start = text.lastIndexOf('\n', text.search(/[^\s,;|]/)) + 1;
  const sample = text.slice(start, start + SAMPLE_LENGTH).replace(/([,;\t|])\1{200,}/g, '$1');
  const scored = separators.map((separator) => {
    const rows = split(sample, separator, 1, new Problems());
    const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
    const counts = new Map<number, number>();
    for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
    const [[width, count] = [1, 0]] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
    return { separator, width, rows, score: widths.length + count - 1 / width };
  });
  return scored.reduce((best, one) => (one.score > best.score ? one : best));
}

/** The parser would build a row of millions of cells, or skip millions of lines, unchecked. */
function checkSize(text: string, separator: string): void {
  let [lines, cells, isQuoted, mayOpen] = [0, 1, false, true];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"' && (isQuoted || mayOpen)) [isQuoted, mayOpen] = [!isQuoted, true];
    else if (isQuoted) continue;
    else if (character === '\n') {
      checkTableSize('rows', ++lines / 2);
      [cells, mayOpen] = [1, true];
    } else if (character === separator) {
      checkTableSize('columns', ++cells);
      mayOpen = true;
    } else if (character !== ' ') mayOpen = false;
  }
}

function split(text: string, delimiter: string, width: number, problems: Problems): TableRow[] {
  const rows: TableRow[] = [];
  let [line, records, cellCount] = [0, 0, 0];
  const take = (record: string[], skipped = 0): null => {
    const cells = record.map((cell) => cell.trim());
    const filled = cells.findLastIndex(Boolean) + 1;
    cells.length = Math.min(cells.length, filled + MOST_PADDING);
    if (filled > 0) rows.push({ line: line + skipped, cells });
    // Blank lines cost time too, though less.
    checkTableSize('rows', Math.max(rows.length, records++ / 2));
    checkTableSize('cells', (cellCount += filled));
    line++;
    for (const cell of record) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    return null;
  };
  if (!text.includes('"')) {
    // With no quotes there is nothing to parse, and this is several times as fast.
    for (const one of `\n${text}`.split('\n', 2 * LIMITS.fileLines + 2)) take(one.split(delimiter));
    return rows;
  }
  // The parser builds an error for each row that is not as wide as the first, which is most of its
  // cost under a title. So the text gets an empty line 0 of the usual width, blank lines are
  // skipped, and errors get no stacks.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    parse(`""${delimiter.repeat(width - 1)}\n${text}`, {
      delimiter,
      record_delimiter: '\n',
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record: (record, info) => take(record, info.empty_lines),
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const message =
      'A quote (") opens in this row and is never closed. Close or remove it, unless the file is cut off.';
    problems.errors.add(line + Number(error.empty_lines), 'BAD_LINE', message);
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
  return rows;
}
