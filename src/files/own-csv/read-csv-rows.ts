import { CsvError, parse } from 'csv-parse/sync';
import { PokedexError } from '../../domain/errors.js';
import type { Problems } from '../../domain/importing/problems.js';
import { figure, LIMITS } from '../../domain/limits.js';
import { nameKey } from '../../domain/vocabulary.js';
import { countLineBreaks } from '../rows/cells.js';
import { COLUMNS, HEADINGS, type Column } from './layout.js';
import { unescapeText } from './spreadsheet-escape.js';

/** No other program's table has all of these. */
const SIGNATURE: readonly Column[] = ['name', 'official', 'caught'];
const SEARCHED_CHARACTERS = 16_384;
/** As many as Excel has. */
const MAX_COLUMNS = 16_384;
const MAX_ROWS = LIMITS.pokemonPerTrainer + LIMITS.speciesNumber;

export interface Heading {
  readonly line: number;
  readonly separator: string;
  readonly width: number;
  readonly places: ReadonlyMap<Column, number>;
}

export interface CsvRow {
  readonly line: number;
  /** Trimmed, and empty for a column that the file lacks. */
  cell(column: Column): string;
}

function cellsOfHeading(line: string, separator: string): string[] {
  // Enough for a heading: only an added one could hold a separator, in quotes.
  return line.replace(/"[^"]*"/g, (cell) => cell.replaceAll(separator, ' ')).split(separator);
}

/** Our heading among a file's first lines, in any order and with any other columns. */
export function findHeading(text: string): Heading | undefined {
  const lines = text.slice(0, SEARCHED_CHARACTERS).split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    // A record of a ";" file could quote our heading in its description.
    if (!/caught/i.test(line) || /^"?(E|P|#?\d+)"?;/.test(line)) continue;
    for (const separator of line.endsWith(';') ? [';'] : [',', ';', '\t', '|']) {
      const keys = cellsOfHeading(line, separator).map(nameKey);
      const found = COLUMNS.map(
        (column) => [column, keys.indexOf(nameKey(HEADINGS[column]))] as const,
      );
      const places = new Map(found.filter(([, place]) => place !== -1));
      if (SIGNATURE.every((column) => places.has(column))) {
        return { line: index + 1, separator, width: keys.length, places };
      }
    }
  }
  return undefined;
}

/** The parser would build a row of millions of empty cells before it could be refused. */
function checkWidth(text: string, separator: string): void {
  let cells = 0;
  let isQuoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isQuoted = !isQuoted;
    else if (!isQuoted && character === '\n') cells = 0;
    else if (!isQuoted && character === separator && ++cells >= MAX_COLUMNS) {
      const message = `A row may have at most ${figure(MAX_COLUMNS)} cells, but one has more.`;
      throw new PokedexError('LIMIT_EXCEEDED', message);
    }
  }
}

/** The rows under the heading that hold something. Null, with an error, for unpaired quotes. */
export function readCsvRows(
  written: string,
  heading: Heading,
  problems: Problems,
): CsvRow[] | null {
  const { separator, places, width } = heading;
  const lines = written.replace(/\r\n?/g, '\n');
  let start = 0;
  for (let line = 1; line < heading.line; line++) start = lines.indexOf('\n', start) + 1;
  const text = lines.slice(start);
  checkWidth(text, separator);

  const rows: CsvRow[] = [];
  let linesRead = heading.line - 1;
  let records = 0;
  const take = (cells: string[], emptyLines: number): void => {
    const line = linesRead + emptyLines + 1;
    linesRead += 1 + countLineBreaks(cells);
    if (rows.length > MAX_ROWS || records++ > MAX_ROWS + LIMITS.fileLines) {
      const message = `An export has at most ${figure(MAX_ROWS)} rows, but this file has more.`;
      throw new PokedexError('LIMIT_EXCEEDED', message);
    }
    if (line === heading.line) return;
    if (cells.slice(width).some((extra) => extra.trim() !== '')) {
      const message = `Expected ${width} cells, as in the heading, but got ${cells.length}. Put quotes around a cell that holds "${separator}".`;
      problems.errors.add(line, 'BAD_LINE', message);
      return;
    }
    const cell = (column: Column): string =>
      unescapeText(cells[places.get(column) ?? -1]?.trim() ?? '');
    if (COLUMNS.some((column) => cell(column) !== '')) rows.push({ line, cell });
  };
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record: (cells, { empty_lines }) => {
        take(cells, empty_lines);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = linesRead + Number(error.empty_lines ?? 0) + 1;
    problems.errors.add(
      line,
      'BAD_LINE',
      'A quote in this row is never closed. The file may be cut off.',
    );
    return null;
  }
  return rows;
}
