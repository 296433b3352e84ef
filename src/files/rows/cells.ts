// One line's cells. A CSV library will not do: these files are mostly written with no quoting at
// all, so a quote may be the user's own text, and an open one must not swallow the lines below.

export const SEPARATORS = [';', '\t', ','] as const;
export type Separator = (typeof SEPARATORS)[number];

const QUOTE = '"';

/** The cells as they are written, with their padding and quotes. */
export function splitCells(line: string, separator: Separator): string[] {
  if (!line.includes(QUOTE)) return line.split(separator);
  const cells: string[] = [];
  for (let start = 0; start <= line.length;) {
    const end = quotedCellEnd(line, start, separator) ?? cellEnd(line, start, separator);
    cells.push(line.slice(start, end));
    start = end + 1;
  }
  return cells;
}

function cellEnd(line: string, from: number, separator: Separator): number {
  const end = line.indexOf(separator, from);
  return end === -1 ? line.length : end;
}

function quotedCellEnd(line: string, start: number, separator: Separator): number | undefined {
  const opening = start + line.slice(start, cellEnd(line, start, separator)).search(/\S/);
  if (opening < start || line[opening] !== QUOTE) return undefined;
  const closing = closingQuote(line, opening);
  if (closing === -1) return undefined;
  const end = cellEnd(line, closing, separator);
  return line.slice(closing + 1, end).trim() === '' ? end : undefined;
}

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf(QUOTE, opening + 1);
  while (at !== -1 && text[at + 1] === QUOTE) at = text.indexOf(QUOTE, at + 2);
  return at;
}

/** What a cell holds if its quotes are a spreadsheet's. Undefined when it is not quoted. */
function quotedText(cell: string): string | undefined {
  const text = cell.trim();
  if (!text.startsWith(QUOTE) || closingQuote(text, 0) !== text.length - 1) return undefined;
  return text.slice(1, -1).replaceAll('""', QUOTE);
}

function needsQuotes(text: string, separator: Separator): boolean {
  // A spreadsheet may quote a ";" even when it separates with something else.
  return text.includes(separator) || text.includes(';') || text.includes(QUOTE);
}

export function isNeedlesslyQuoted(cell: string, separator: Separator): boolean {
  const text = quotedText(cell);
  return text !== undefined && !needsQuotes(text, separator);
}

export function quoteCell(text: string): string {
  return `"${text.replaceAll(QUOTE, '""')}"`;
}

export interface Dialect {
  readonly separator: Separator;
  /** Whether the file quotes fields that do not need it. If not, such quotes are the user's. */
  readonly quotesFields: boolean;
}

/** A line's values, still padded, without the empty ones at its end. */
export function readCells(line: string, { separator, quotesFields }: Dialect): string[] {
  let cells = splitCells(line, separator);
  if (line.includes(QUOTE)) {
    cells = cells.map((cell) => {
      const text = quotedText(cell);
      return text !== undefined && (quotesFields || needsQuotes(text, separator)) ? text : cell;
    });
  }
  while (cells.at(-1)?.trim() === '') cells.pop();
  return cells;
}

/** The text that unquoted separators cut into several cells. */
export function joinCells(cells: readonly string[], separator: Separator): string {
  // No field holds a tab: there, a spreadsheet has split the text at a ";".
  return cells.join(separator === '\t' ? ';' : separator);
}
