// A box drawn as a grid: rows of names, perhaps with rows of numbers or check boxes between them.
import { isCheckBox, tickIn } from '../cells/marks.js';
import { dexNumberIn } from '../cells/numbers.js';
import { isSection } from '../filler.js';
import type { SheetRow } from '../table.js';
import { holdsName, type NameReader } from './survey.js';

export function isGridFiller(cell: string): boolean {
  return isNumberAlone(cell) || isCheckBox(cell) || isSection(cell);
}

function isNumberAlone(cell: string): boolean {
  return dexNumberIn(cell) !== undefined && !/\p{L}{3}/u.test(cell);
}

/** 1 when the check boxes are under the names, -1 when above, and undefined when there are none. */
export function stepToTicks(
  body: readonly SheetRow[],
  columns: readonly number[],
  readName: NameReader,
): number | undefined {
  const cellsOf = ({ cells }: SheetRow): string[] => columns.map((at) => cells[at] ?? '');
  const hasName = (row: SheetRow): boolean =>
    cellsOf(row).some((cell) => holdsName(cell, readName));
  // A mark among names is an empty slot, and a word alone, such as "Done", is a remark.
  const firstTicks = body.findIndex((row) => {
    const [box, other] = hasName(row) ? [] : cellsOf(row).filter(isCheckBox);
    return box !== undefined && (other !== undefined || !/^(?!true|false)\p{L}{4}/iu.test(box));
  });
  if (firstTicks === -1) return undefined;
  return firstTicks < body.findIndex(hasName) ? -1 : 1;
}

/** One column of a grid as a checklist, without its numbers: "[x] Mew", "[ ] Ditto". */
export function gridColumn(
  rows: readonly SheetRow[],
  at: number,
  step: number | undefined,
): SheetRow[] {
  const textOf = (row: SheetRow | undefined): string => row?.cells[at] ?? '';
  const filled = rows.filter((row) => !isNumberAlone(textOf(row)));
  if (step === undefined) return filled;
  return filled.flatMap((row, nth) => {
    if (isCheckBox(textOf(row))) return [];
    if (isSection(textOf(row))) return row;
    const mark = textOf(filled[nth + step]);
    const box = isCheckBox(mark) && tickIn(mark) ? '[x]' : '[ ]';
    return { ...row, cells: row.cells.with(at, `${box} ${textOf(row)}`) };
  });
}
