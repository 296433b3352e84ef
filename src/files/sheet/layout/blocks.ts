// Sheets that repeat their columns side by side: a block for each generation, or the grid of a box.
import type { Problems } from '../../../domain/importing/problems.js';
import { nameKey } from '../../../domain/vocabulary.js';
import { isNothing } from '../cells/marks.js';
import { isSection, isWishTitle } from '../filler.js';
import { columnLetter } from '../table.js';
import { gridColumn, isGridFiller, stepToTicks } from './grid.js';
import { mapColumns } from './map-columns.js';
import { isDexNumber, nameColumns, repeatsSpecies, shareOf } from './species-columns.js';
import { holdsName, withBody, type SheetColumn, type NameReader, type Survey } from './survey.js';

const SHINY_TITLE = /^(shin(y|ies)|variocolor)/i;

/** A column that repeats another follows it closely, so not every pair need be compared. */
const MOST_TRANSLATIONS = 10;

type Block = readonly SheetColumn[];

/** The sheet with its blocks moved under the first, and a warning. Unchanged if it has none. */
export function withBlocksStacked(sheet: Survey, readName: NameReader, problems: Problems): Survey {
  const names = repeatedNameColumns(sheet.columns, readName).map(({ index }) => index);
  const [nameAt, nextNameAt] = names;
  if (nameAt === undefined || nextNameAt === undefined) return sheet;
  if (setsBlockApart(sheet.titles, nameAt)) return sheet;
  const blocks = blocksAround(names, nextNameAt - nameAt, sheet.columns);
  const [first = []] = blocks;
  const isGrid = first.filter(isUsed).length === 1;
  if (!isGrid && !blocks.every((block) => isAlike(block, first))) return sheet;
  // A number or a tick outside the blocks belongs to the whole row, which is then one Pokémon.
  const mapped = [...mapColumns(sheet.columns, new Map(), readName).values()];
  const isRead = (column: SheetColumn): boolean =>
    isGrid ? names.includes(column.index) : blocks.some((block) => block.includes(column));
  if (!mapped.every(isRead)) return sheet;

  const margin = Array<string>(first[0]?.index ?? 0).fill('');
  const step = isGrid ? stepToTicks(sheet.body, names, readName) : undefined;
  const body = blocks.flatMap((block) => {
    const rows = sheet.body.flatMap(({ line, cells }) => {
      const own = block.map(({ index }) => cells[index] ?? '');
      return own.every(isNothing) ? [] : { line, cells: [...margin, ...own] };
    });
    return isGrid ? gridColumn(rows, nameAt, step) : rows;
  });
  const message = `Columns ${names.map(columnLetter).join(', ')} hold species, and all were read like the first. To read only one, choose it for SPECIES.`;
  problems.warnings.add(null, 'AMBIGUOUS_FILE', message);
  return withBody(sheet.columns.slice(0, margin.length + first.length), body);
}

/** A title alone over the first block, such as "Shiny dex", is that of the whole sheet. */
function setsBlockApart(titles: readonly string[], nameAt: number): boolean {
  const later = titles.slice(nameAt + 1).filter(Boolean);
  return (
    later.some((title) => SHINY_TITLE.test(title)) || (later.length > 0 && titles.some(isWishTitle))
  );
}

/** The columns of names, if they are headed alike. "Have" beside "Want" is not. */
function repeatedNameColumns(columns: readonly SheetColumn[], readName: NameReader): SheetColumn[] {
  const found: SheetColumn[] = [];
  for (const column of columns) {
    const cells = column.cells.filter((cell) => !isGridFiller(cell));
    const holdsNames = shareOf({ ...column, cells }, (cell) => holdsName(cell, readName)) >= 0.5;
    if (!holdsNames || column.meaning === 'OTHER_SPECIES') continue;
    const near = [...found.slice(0, 1), ...found.slice(-MOST_TRANSLATIONS)];
    if (!near.some((other) => repeatsSpecies(column, other, readName))) found.push(column);
  }
  const named = nameColumns(found, readName);
  const [main = found[0]] = named;
  const alike = found.filter((column) => main && headingKind(column) === headingKind(main));
  return named.every((column) => alike.includes(column)) ? alike : [];
}

/** Headings such as "Johto", "Box 2" and "C" only say where a column is. */
function headingKind({ heading }: SheetColumn): string {
  if (heading === null || /^[a-w]$/i.test(heading) || isSection(heading)) return '';
  return nameKey(heading.replace(/\d/g, ''));
}

/** What follows the last name follows each, and the rest of the gap goes before the next. */
function blocksAround(
  names: readonly number[],
  gap: number,
  columns: readonly SheetColumn[],
): Block[] {
  const afterLast = columns.slice((names.at(-1) ?? 0) + 1).slice(0, gap - 1);
  const unusedAt = afterLast.findIndex((column) => !isUsed(column));
  const after = unusedAt === -1 ? afterLast.length : unusedAt;
  const before = Math.min(names[0] ?? 0, gap - 1 - after, ...gapsOf(names).map((one) => one - 1));
  return names.map((at, nth) => columns.slice(at - before, (names[nth + 1] ?? at + gap) - before));
}

function gapsOf(names: readonly number[]): number[] {
  return names.slice(1).map((at, nth) => at - (names[nth] ?? 0));
}

function isUsed({ heading, cells }: SheetColumn): boolean {
  return heading !== null || !cells.every(isNothing);
}

function isAlike(block: Block, first: Block): boolean {
  return (block.length > first.length ? block : first).every((_, at) => {
    const [one, other] = [block[at], first[at]];
    const isSpeltAlike = one?.spellings.some((text) => other?.spellings.includes(text));
    return isSpeltAlike === true || roleOf(one) === roleOf(other);
  });
}

function roleOf(column: SheetColumn | undefined): string | undefined {
  if (column === undefined) return undefined;
  if (column.meaning !== undefined && column.meaning !== 'OTHER') return column.meaning;
  // A 1 may be a tick.
  return shareOf(column, (cell) => cell !== '1' && isDexNumber(cell)) >= 0.5 ? 'ID' : undefined;
}
