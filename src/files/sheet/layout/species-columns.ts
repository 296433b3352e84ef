// Which columns hold the species' name and its national number.
import { loadCatalog } from '../../../catalog/catalog.js';
import { isNothing } from '../cells/marks.js';
import { readMisspeltName } from '../cells/name-cell.js';
import { dexNumberIn } from '../cells/numbers.js';
import { isSection } from '../filler.js';
import { holdsName, type SheetColumn, type NameReader } from './survey.js';

/** How far a number may be from its name's and still count as having slipped. */
export const LONGEST_SLIP = 10;
const TOO_FEW_TO_JUDGE = 5;

/** The share of a column's filled cells that pass a test. 0 for an empty column. */
export function shareOf({ cells }: SheetColumn, passes: (cell: string) => boolean): number {
  const filled = cells.filter((cell) => !isNothing(cell));
  return filled.filter(passes).length / Math.max(filled.length, 1);
}

export function isDexNumber(cell: string): boolean {
  return loadCatalog().byNumber(dexNumberIn(cell) ?? 0) !== undefined;
}

/** The columns that could hold the names, likeliest first. */
export function nameColumns(columns: readonly SheetColumn[], readName: NameReader): SheetColumn[] {
  const count = ({ cells }: SheetColumn): number =>
    cells.filter((cell) => holdsName(cell, readName)).length;
  const headed = columns.filter(
    (column) =>
      ['SPECIES', 'NAME', 'CAUGHT'].includes(column.meaning ?? '') &&
      shareOf(column, (cell) => (readName(cell) ?? readMisspeltName(cell)) !== undefined) >=
        (column.meaning === 'SPECIES' ? 0.2 : 0.5),
  );
  const unheaded = columns.filter(
    (column) =>
      ([undefined, 'NUMBER', 'ID', 'FORM', 'STATUS'].includes(column.meaning) ||
        isSection(column.heading ?? '')) &&
      shareOf(column, (cell) => holdsName(cell, readName)) >= 0.5,
  );
  const most = Math.max(0, ...[...headed, ...unheaded].map(count));
  // A few names beside a long list are a side table.
  return [
    ...headed.sort((a, b) => a.rank - b.rank),
    ...unheaded.sort((a, b) => count(b) - count(a)),
  ].filter((column) => count(column) >= Math.floor(most / 4));
}

/** Whether a column names the species of another again, as a translation or an id does. */
export function repeatsSpecies(
  column: SheetColumn,
  other: SheetColumn,
  readName: NameReader,
): boolean {
  const speciesOf = (cell = ''): unknown => readName(cell)?.candidates[0];
  const same = column.cells.flatMap((cell, at) =>
    speciesOf(cell) ? speciesOf(cell) === speciesOf(other.cells[at]) : [],
  );
  return same.filter(Boolean).length >= 0.8 * same.length;
}

/** The column whose numbers go with the names. A regional number or a row's position does not. */
export function numberBeside(
  names: SheetColumn,
  columns: readonly SheetColumn[],
  readName: NameReader,
): SheetColumn | undefined {
  const expected = names.cells.map((cell) => readName(cell)?.candidates[0]?.number);
  const fitting = columns.flatMap((column) => {
    const isHeaded = ['NUMBER', 'ID', 'SPECIES'].includes(column.meaning ?? '');
    if ((column.meaning && !isHeaded) || shareOf(column, isDexNumber) < 0.5) return [];
    const gaps = column.cells
      .map((cell, at) => Math.abs((dexNumberIn(cell) ?? NaN) - (expected[at] ?? NaN)))
      .filter((gap) => !Number.isNaN(gap));
    const within = (most: number): number =>
      gaps.filter((gap) => gap <= most).length / Math.max(gaps.length, 1);
    const isCounter =
      column.cells.length > 1 && column.cells.every((cell, at) => cell === String(at + 1));
    // Numbers that were filled down start right, however far they drift.
    const startsRight = column.meaning === 'NUMBER' && gaps[0] === 0;
    const fits = isHeaded
      ? startsRight ||
        /na[tc]/i.test(column.heading ?? '') ||
        within(0) >= 0.3 ||
        within(LONGEST_SLIP) >= 0.6 ||
        (gaps.length < TOO_FEW_TO_JUDGE && !isCounter)
      : within(0) >= 0.6;
    return fits ? [{ column, agreement: within(0) + Number(column.meaning === 'NUMBER') / 2 }] : [];
  });
  return fitting.sort((a, b) => b.agreement - a.agreement || a.column.rank - b.column.rank)[0]
    ?.column;
}

/** With no names to check against, the heading must say so: any table can have an "ID". */
export function numberAlone(columns: readonly SheetColumn[]): SheetColumn | undefined {
  const has = (...meanings: string[]): boolean =>
    columns.some(({ meaning }) => meanings.includes(meaning ?? ''));
  const isOnly = columns.filter(({ cells }) => cells.some((cell) => cell !== '')).length === 1;
  const idWillDo = isOnly || has('CAUGHT', 'SHINY') || (has('NICKNAME') && has('LEVEL'));
  const numeric = columns
    .filter((column) => shareOf(column, isDexNumber) >= 0.6)
    .sort((a, b) => a.rank - b.rank);
  return numeric.find(
    (column) =>
      column.meaning === 'SPECIES' ||
      column.meaning === 'NUMBER' ||
      (column.meaning === 'ID' && idWillDo) ||
      (column.heading === null &&
        (isOnly || shareOf(column, (cell) => cell.startsWith('#')) > 0.5)),
  );
}
