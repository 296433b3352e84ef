// Lists on stdout. They hold what other trainers typed, so all of it goes through `printable`.
import type { ListFlags } from './command-options.js';
import { printable } from './escape.js';

export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) console.log(lines.map(printable).join('\n'));
}

/** The escapes of `printable` are JSON's too, so a parser gets the original text. */
export function printJson(value: unknown): void {
  printLines(JSON.stringify(value, null, 2).split('\n'));
}

/** Put a name last, since the width of its characters is not known. */
export function tableLines(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

export function printList<Item>(
  items: readonly Item[],
  { json }: ListFlags,
  headings: readonly string[],
  cellsOf: (item: Item, index: number) => string[],
): void {
  if (json) printJson(items);
  else printLines(tableLines([headings, ...items.map(cellsOf)]));
}

export function yesOrNo(value: boolean): string {
  return value ? 'yes' : 'no';
}

/** `2026-12-31 09:30 UTC` */
export function timeText(iso: string): string {
  return `${iso.slice(0, 16).replace('T', ' ')} UTC`;
}
