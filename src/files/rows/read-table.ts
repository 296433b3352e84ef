import { quote } from '../../domain/errors.js';
import type { Problems } from '../../domain/importing/problems.js';
import { attemptLine, BadLine } from './bad-line.js';
import { columnNamed, ignoreRow, isHeader, isTitle, isTotal, type ColumnKind } from './headings.js';
import { readRows, type Row, type RowShape } from './read-rows.js';

/** A format with one record on each row. */
export interface Table<Item> extends RowShape {
  /** A row, as messages show it. */
  readonly layout: string;
  readonly columns: readonly ColumnKind[];
  readonly minCells: number;
  readRow(row: Row, problems: Problems): Item;
}

/** The good rows. Null, with an error, when a header says that the columns are others. */
export function readTable<Item>(
  lines: readonly string[],
  table: Table<Item>,
  problems: Problems,
): Item[] | null {
  const items: Item[] = [];
  let started = false;
  for (const row of readRows(lines, table)) {
    if (isHeader(row)) {
      if (!headerAgrees(row, table.columns)) {
        const message = `The columns must be ${table.layout}, but this header names others: ${quote(row.text)}.`;
        problems.errors.add(row.line, 'AMBIGUOUS_FILE', message);
        return null;
      }
      ignoreRow(row, 'a header', problems);
    } else if (!started && isTitle(row)) {
      ignoreRow(row, 'a title', problems);
    } else if (started && isTotal(row.cells[0] ?? '')) {
      ignoreRow(row, 'a total', problems);
    } else {
      started = true;
      const item = attemptLine(problems, row.line, () => {
        if (row.cells.length >= table.minCells) return table.readRow(row, problems);
        throw new BadLine(`Expected ${table.layout}, but got ${quote(row.text)}.`);
      });
      if (item !== undefined) items.push(item);
    }
  }
  if (!started) {
    problems.errors.add(null, 'EMPTY_FILE', `The file has no line of the form ${table.layout}.`);
  }
  return started ? items : null;
}

function headerAgrees({ cells }: Row, columns: readonly ColumnKind[]): boolean {
  return cells.every((cell, index) => {
    const named = columnNamed(cell);
    const expected = columns[index];
    if (expected === undefined) return false;
    if (named === 'name' || named === 'species') {
      return expected === 'species' || expected === 'nickname';
    }
    return named === undefined || named === expected;
  });
}
