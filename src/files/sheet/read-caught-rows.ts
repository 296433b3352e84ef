// Decides which rows are caught Pokémon, and reads them.
import type { Problems } from '../../domain/importing/problems.js';
import type { OfficialSpecies } from '../../domain/national-dex.js';
import { attemptLine, BadLine } from '../rows/bad-line.js';
import { isTotal } from '../rows/headings.js';
import { caughtTest } from './caught.js';
import { dateOrderOf } from './cells/dates.js';
import { isNothing, tickIn } from './cells/marks.js';
import { isEgg, isLabel } from './filler.js';
import type { Mapping } from './layout/map-columns.js';
import { holdsName, type NameReader, type Survey } from './layout/survey.js';
import { memoise } from './memoise.js';
import { rowsUnderMissing } from './missing-parts.js';
import { factsReader, type Facts } from './row-facts.js';
import { subjectReader, type Cell, type Warn } from './row-species.js';
import type { SheetRow } from './table.js';

export interface CaughtRow {
  readonly line: number;
  readonly species: OfficialSpecies;
  readonly facts: Facts;
}

export function readCaughtRows(
  { body, columns }: Survey,
  mapping: Mapping,
  separator: string,
  readName: NameReader,
  problems: Problems,
): CaughtRow[] {
  const cellsOf =
    ({ cells }: SheetRow): Cell =>
    (field) =>
      cells[mapping.get(field)?.index ?? -1] ?? '';
  const readFacts = factsReader(dateOrderOf(body.map((row) => cellsOf(row)('CAPTURED_AT'))));
  const subjectOf = subjectReader(mapping.has('SPECIES'), readName);
  const [tickOf, isLabelCell] = [memoise(tickIn), memoise(isLabel)];
  const eggAt = columns.findIndex(({ meaning }) => meaning === 'IS_EGG');
  const ancestorAt = columns.findIndex(({ meaning }) => meaning === 'IS_ANCESTOR');
  const isCaught = caughtTest(body.map(cellsOf), mapping, readName, problems);
  const missing = rowsUnderMissing(mapping.has('CAUGHT') ? [] : body, readName, problems);
  let nameAbove = '';

  function isLayout({ cells }: SheetRow, cell: Cell): boolean {
    const name = cell('SPECIES');
    if (holdsName(name, readName)) return false;
    const text = isNothing(name) ? cell('NUMBER') : name;
    if (isNothing(text)) {
      const isTicked = /^\D+$/.test(cell('CAUGHT')) && tickOf(cell('CAUGHT')) === true;
      return !isTicked && (isNothing(cell('NICKNAME')) || isNothing(cell('LEVEL')));
    }
    if (readName(name) && !isNothing(cell('NUMBER'))) return false;
    return isLabelCell(text) || isTotal(name) || cells.slice(0, 3).some(isTotal);
  }

  /** A stray quote joins the rows up to the next quote into one cell. */
  function refuseSwallowedRows({ cells }: SheetRow): void {
    const at = mapping.get('SPECIES')?.index ?? -1;
    const isRow = (text: string): boolean => {
      const parts = text.split(separator);
      return (
        parts.length >= Math.max(2, columns.length - 1) && holdsName(parts[at] ?? '', readName)
      );
    };
    if (cells.some((text) => text.includes('\n') && text.split('\n').slice(1).some(isRow))) {
      throw new BadLine(
        'A quote (") opens on this line and takes in the rows below. Close or remove it.',
      );
    }
  }

  function readRow(row: SheetRow): CaughtRow | undefined {
    const { line, cells } = row;
    const cell = cellsOf(row);
    const warn: Warn = (code, message) => {
      problems.warnings.add(line, code, message);
    };
    refuseSwallowedRows(row);
    if (isLayout(row, cell) || !isCaught(cell, warn)) return undefined;
    if (
      tickOf(cells[eggAt] ?? '') === true ||
      (!readName(cell('SPECIES')) && isEgg(cell('SPECIES')))
    ) {
      warn('LINE_IGNORED', 'Left out: an egg is not yet a Pokémon.');
      return undefined;
    }
    if (/^(1|true)$/i.test(cells[ancestorAt] ?? '')) {
      warn('LINE_IGNORED', 'Left out: it is an earlier scan of a Pokémon that has its own row.');
      return undefined;
    }
    const subject = subjectOf(cell, warn);
    return subject && { line, species: subject.species, facts: readFacts(subject, cell, warn) };
  }

  /** A cell merged over a species' forms is saved in its first row only. */
  function withMergedName(row: SheetRow): SheetRow {
    const cell = cellsOf(row);
    const at = mapping.get('SPECIES')?.index;
    if (at === undefined) return row;
    if (cell('SPECIES') !== '' || isNothing(cell('FORM')) || cell('NUMBER') !== '') {
      nameAbove = holdsName(cell('SPECIES'), readName) ? cell('SPECIES') : '';
      return row;
    }
    if (isLabelCell(cell('FORM')) || isTotal(cell('FORM'))) return row;
    return { ...row, cells: Object.assign([...row.cells], { [at]: nameAbove }) };
  }

  return body
    .filter((row) => !missing.has(row))
    .flatMap((row) => attemptLine(problems, row.line, () => readRow(withMergedName(row))) ?? []);
}
