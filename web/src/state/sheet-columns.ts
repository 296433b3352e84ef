// A glance at the top of a spreadsheet, so that its columns can be offered by what they hold.
// It only labels choices: the server reads the sheet, and reports which columns it used.

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_HINT = /^"?sep=(.).*\s+/i;
const SAMPLE_BASE64_LENGTH = 40_000;
const SAMPLE_ROWS = 30;
const MOST_COLUMNS = 200;

export interface SheetColumn {
  readonly letter: string;
  /** Those near the top that hold something. The first is the heading, if there is one. */
  readonly cells: readonly string[];
}

function textOf(base64: string): string {
  const binary = atob(base64.slice(0, SAMPLE_BASE64_LENGTH));
  const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  if (binary.startsWith('\xff\xfe')) return new TextDecoder('utf-16le').decode(bytes);
  if (binary.startsWith('\xfe\xff')) return new TextDecoder('utf-16be').decode(bytes);
  try {
    // As a stream, since the sample may end in the middle of a character.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function rowsOf(text: string, separator: string): string[][] {
  const mark = separator.replace(/[\\\]^]/, '\\$&');
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)")?([^${mark}\\r\\n]*)([${mark}]|[\\r\\n]+|$)`, 'g');
  const rows: string[][] = [];
  let row: string[] = [];
  for (const [, quoted = '', plain = '', end] of text.matchAll(cell)) {
    row.push((quoted.replaceAll('""', '"') + plain).trim());
    if (end === separator) continue;
    if (row.some(Boolean)) rows.push(row);
    if (rows.length === SAMPLE_ROWS) break;
    row = [];
  }
  return rows;
}

/** How many rows are split, and split alike. More cells break a tie. */
function regularity(rows: readonly string[][]): number {
  const widths = rows.map(({ length }) => length).filter((width) => width > 1);
  const scores = widths.map((width) => widths.filter((one) => one === width).length - 1 / width);
  return widths.length + Math.max(0, ...scores);
}

/** 0 is "A" and 26 is "AA". */
function letterOf(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letterOf(Math.floor(index / 26) - 1) + last;
}

export function sheetColumns(base64: string): SheetColumn[] {
  const text = textOf(base64);
  const hinted = SEPARATOR_HINT.exec(text)?.[1];
  const [rows = []] = (hinted ? [hinted] : SEPARATORS)
    .map((separator) => rowsOf(text.replace(SEPARATOR_HINT, ''), separator))
    .sort((a, b) => regularity(b) - regularity(a));
  // A title fills one cell of its row.
  const top = rows.findIndex((row) => row.filter(Boolean).length > 1);
  const table = rows.slice(Math.max(0, top));
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...table.map(({ length }) => length)));
  return Array.from({ length: width }, (_, index) => ({
    letter: letterOf(index),
    cells: table.flatMap((row) => row[index] || []),
  }));
}
