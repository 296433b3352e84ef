// Follows a layout, row by row. Each row that names a species is recorded, or left out for a reason.
import { refuseOverflow } from '../../domain/commands/register.js';
import { quote } from '../../domain/errors.js';
import type { CollectionRow } from '../../domain/importing/collection-records.js';
import type { Problems } from '../../domain/importing/problems.js';
import { LIMITS } from '../../domain/limits.js';
import { attemptLine, BadLine } from '../rows/bad-line.js';
import { isTotal } from '../rows/headings.js';
import type { Table, TableRow } from '../table/table.js';
import { splitMark } from './cells/checklist.js';
import { dateOrderOf, isDate } from './cells/dates.js';
import { isSection, titleIn } from './cells/labels.js';
import {
  isCheckBox,
  isEgg,
  isNothing,
  saysMissing,
  saysShiny,
  statusIn,
  tickIn,
} from './cells/marks.js';
import type { NameReader } from './cells/name-cell.js';
import { dexNumberIn, isNumberAlone, quantityIn } from './cells/numbers.js';
import type {
  Block,
  CellField,
  Layout,
  Outcome,
  ReadRows,
  Said,
  Status,
  TickColumn,
} from './layout.js';
import { memoise } from './memoise.js';
import { senseOf } from './propose/headings.js';
import { factsReader, withHeldFacts, type Facts } from './row-facts.js';
import { subjectReader, type Cell, type Warn } from './row-species.js';

/** From the surest to the least. */
const STATUSES = ['CAUGHT', 'UNKNOWN_MARK', 'SEEN', 'WANTED'] as const;

export function readLayout(
  table: Table,
  layout: Layout,
  names: NameReader,
  problems: Problems,
): ReadRows {
  const rows: CollectionRow[] = [];
  const lines = new Map<Outcome, number[]>();
  const accounted = new Set<TableRow>();
  const account = (row: TableRow, outcome: Outcome): void => {
    accounted.add(row);
    if (!lines.has(outcome)) lines.set(outcome, []);
    lines.get(outcome)?.push(row.line);
  };
  const rowAtLine = memoise(() => new Map(table.rows.map((row) => [row.line, row])));
  const dates = layout.blocks.flatMap(({ from, to, columns: { CAPTURED_AT: [at] = [] } }) =>
    at === undefined ? [] : table.rows.slice(from, to).map(({ cells }) => cells[at] ?? ''),
  );
  const readFacts = factsReader(dateOrderOf(dates));
  const subjectOf = subjectReader(names);
  const [statusOf, tickOf, markInName] = [memoise(statusIn), memoise(tickIn), memoise(splitMark)];
  const isLabel = memoise(
    (text: string) => isSection(text) || (senseOf(text) ?? titleIn(text)) !== undefined,
  );

  function markOf({ index, lineOffset }: TickColumn, row: TableRow): string {
    return (lineOffset ? rowAtLine(null).get(row.line + lineOffset) : row)?.cells[index] ?? '';
  }

  function statusOfTick({ field, marks }: TickColumn, mark: string): Status | 'UNKNOWN_MARK' {
    const usual = statusOf(mark);
    const isTick = marks ? marks.includes(mark.toLowerCase()) : usual && usual === 'CAUGHT';
    if (isTick === undefined)
      return field === 'CAUGHT' || field === 'MISSING' ? 'UNKNOWN_MARK' : 'NOT_CAUGHT';
    if (field === 'MISSING') return isTick || saysMissing(mark) ? 'NOT_CAUGHT' : 'CAUGHT';
    if (isTick || (!marks && usual === field)) return field;
    return field === 'CAUGHT' && usual !== 'CAUGHT' ? (usual ?? 'NOT_CAUGHT') : 'NOT_CAUGHT';
  }

  /** Titles, sections, totals, repeated headings and empty slots. */
  function isFiller(block: Block, row: TableRow, cell: Cell): boolean {
    const name = cell('SPECIES');
    if (names.isName(name)) return false;
    if (block.isGrid && (isNumberAlone(name) || isCheckBox(name))) return true;
    const text = isNothing(name) ? cell('NUMBER') : name;
    if (!isNothing(text))
      return isLabel(text) || isTotal(name) || row.cells.slice(0, 3).some(isTotal);
    const isTicked = block.ticks.some(
      ({ index }) => isCheckBox(row.cells[index] ?? '') && tickOf(row.cells[index] ?? ''),
    );
    return !isTicked && (isNothing(cell('NICKNAME')) || isNothing(cell('LEVEL')));
  }

  /** A stray quote joins the rows up to the next quote into one cell. */
  function refuseSwallowedRows({ columns }: Block, { cells }: TableRow): void {
    const isRow = (text: string): boolean => {
      const parts = text.split(table.separator ?? '\n');
      return (
        parts.length >= Math.max(2, layout.headings.length - 1) &&
        names.isName(parts[columns.SPECIES?.[0] ?? -1] ?? '')
      );
    };
    if (cells.some((text) => text.includes('\n') && text.split('\n').slice(1).some(isRow)))
      throw new BadLine(
        'A quote (") opens on this line and takes in the rows below. Close or remove it.',
      );
  }

  function readRow(block: Block, row: TableRow, cell: Cell, warn: Warn): Outcome | undefined {
    const name = cell('SPECIES');
    const ticks = block.ticks.map((tick) => {
      const mark = markOf(tick, row);
      return { mark, says: tick.says, status: statusOfTick(tick, mark) };
    });
    const quantity = quantityIn(cell('QUANTITY'));
    const isTicked =
      ticks.length > 0
        ? undefined
        : quantity === undefined
          ? markInName(name).ticked
          : quantity > 0;
    const status =
      STATUSES.find((one) => ticks.some((tick) => tick.status === one)) ??
      (isTicked === undefined ? block.unticked : isTicked ? 'CAUGHT' : 'NOT_CAUGHT');
    for (const { mark } of ticks.filter((tick) => tick.status === 'UNKNOWN_MARK'))
      warn(
        'LINE_IGNORED',
        `Left out: expected a tick (x, TRUE, yes) or its opposite, but got ${quote(mark)}.`,
      );
    if (status !== 'CAUGHT' && status !== 'SEEN')
      return names.read(name) || dexNumberIn(cell('NUMBER') || name) ? status : undefined;
    const leftOutAt = block.columns.LEAVE_OUT?.find((at) => tickOf(row.cells[at] ?? ''));
    if (leftOutAt !== undefined || (!names.isName(name) && isEgg(name))) {
      const isEggRow = isEgg(name) || /egg/i.test(layout.headings[leftOutAt ?? -1] ?? '');
      warn(
        'LINE_IGNORED',
        isEggRow
          ? 'Left out: an egg is not yet a Pokémon.'
          : 'Left out: it is marked as an earlier scan of a Pokémon that has its own row.',
      );
      return isEggRow ? 'EGG' : 'EARLIER_SCAN';
    }
    const caught = ticks.filter((tick) => tick.status === 'CAUGHT');
    for (const { says, mark } of caught.length > 0 ? caught : [{ says: {}, mark: '' }]) {
      const said: Said = { ...block.says, ...says, ...(saysShiny(mark) && { SHINY: 'yes' }) };
      // When the dates are the ticks, an "x" among them is no fault.
      const isTick = mark !== '' && mark === cell('CAPTURED_AT') && !isDate(mark);
      const told: Cell = (field) =>
        isTick && field === 'CAPTURED_AT' ? '' : (said[field] ?? cell(field));
      const subject = subjectOf(told, block.columns.SPECIES !== undefined, mark !== '', warn);
      if (!subject) return names.read(name) ? 'REMARK' : undefined;
      const { number, name: speciesName } = subject.species;
      const facts: Facts | null = status === 'CAUGHT' ? readFacts(subject, told, warn) : null;
      const copies = caught.length > 1 || !facts ? 1 : Math.max(quantity ?? 1, 1);
      for (let copy = 0; copy < copies && rows.length <= LIMITS.pokemonPerTrainer; copy++)
        rows.push({
          line: row.line,
          species: { number, name: speciesName, official: true },
          pokemon: facts,
        });
    }
    return status;
  }

  for (const block of layout.blocks) {
    let nameAbove = '';
    for (const row of table.rows.slice(block.from, block.to)) {
      const own = (field: CellField): string => cellOf(block, row, field);
      // In CSV, a name that is merged over its forms is in the first of their rows only.
      const isMerged =
        own('SPECIES') + own('NUMBER') === '' &&
        !isNothing(own('FORM')) &&
        !isTotal(own('FORM')) &&
        !isSection(own('FORM'));
      if (!isMerged) nameAbove = names.isName(own('SPECIES')) ? own('SPECIES') : '';
      const cell: Cell = (field) => (isMerged && field === 'SPECIES' ? nameAbove : own(field));
      if (isFiller(block, row, cell)) continue;
      let warned: Set<string> | undefined;
      const warn: Warn = (code, message) => {
        if (!warned?.has(message)) problems.warnings.add(row.line, code, message);
        (warned ??= new Set()).add(message);
      };
      const isFirstBlock = !accounted.has(row);
      accounted.add(row);
      const outcome = attemptLine(problems, row.line, () => {
        if (isFirstBlock) refuseSwallowedRows(block, row);
        return readRow(block, row, cell, warn);
      });
      if (outcome) account(row, outcome);
      refuseOverflow(rows.length);
    }
  }
  for (const [at, row] of table.rows.entries()) {
    const name = accounted.has(row) ? undefined : row.cells.find(names.isName);
    if (name === undefined) continue;
    account(row, 'REMARK');
    if (at >= layout.firstRow)
      problems.warnings.add(
        row.line,
        'LINE_IGNORED',
        `Left out: ${quote(name)} is not in a column of species.`,
      );
  }
  return { rows: withHeldFacts(rows, layout.blocks), lines };
}

function cellOf({ columns }: Block, { cells }: TableRow, field: CellField): string {
  const at = columns[field];
  if (at === undefined) return '';
  if (at.length !== 3) return cells[at[0] ?? -1] ?? '';
  // The older games keep no date, and PKHeX writes zeros or ones for it.
  const parts = at.map((index) => cells[index] ?? '');
  return parts.some((part) => Number(part) === 0) || parts[0] === '1' ? '' : parts.join('-');
}
