// A box drawn as a grid: rows of names, perhaps with rows of numbers or check boxes between them.
import { isCheckBox, tickIn } from '../cells/marks.js';
import { dexNumberIn } from '../cells/numbers.js';
import { isSection } from '../filler.js';
import type { SheetRow } from '../table.js';
import { holdsName, type NameReader, type Survey } from './survey.js';

export function isGridFiller(cell: string): boolean {
  return isNumberAlone(cell) || isCheckBox(cell) || isSection(cell);
}

function isNumberAlone(cell: string): boolean {
  return dexNumberIn(cell) !== undefined && !/\p{L}{3}/u.test(cell);
}

/** One column of a grid as a checklist, without its numbers: "[x] Mew", "[ ] Ditto". */
export function gridColumn(
  rows: readonly SheetRow[],
  at: number,
  grid: Survey,
  readName: NameReader,
): SheetRow[] {
  const textOf = (row: SheetRow | undefined): string => row?.cells[at] ?? '';
  const filled = rows.filter((row) => !isNumberAlone(textOf(row)));
  const firstRowWith = (fits: (cell: string) => boolean): number =>
    grid.body.findIndex(({ cells }) => cells.slice(at).some(fits));
  const firstTicks = firstRowWith(isCheckBox);
  if (firstTicks === -1) return filled;
  const step = firstTicks < firstRowWith((cell) => holdsName(cell, readName)) ? -1 : 1;
  return filled.flatMap((row, nth) => {
    if (isCheckBox(textOf(row))) return [];
    if (isSection(textOf(row))) return row;
    const mark = textOf(filled[nth + step]);
    const box = isCheckBox(mark) && tickIn(mark) ? '[x]' : '[ ]';
    return { ...row, cells: row.cells.with(at, `${box} ${textOf(row)}`) };
  });
}
