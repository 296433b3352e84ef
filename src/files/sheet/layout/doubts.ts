import { quote } from '../../../domain/errors.js';
import type { Problems } from '../../../domain/importing/problems.js';
import { isNothing, tickIn } from '../cells/marks.js';
import { columnLetter } from '../table.js';
import { holdsCheckBoxes, type Mapping } from './map-columns.js';
import type { Overrides } from './overrides.js';
import { nameColumns, repeatsSpecies } from './species-columns.js';
import type { SheetColumn, NameReader } from './survey.js';

/** Says so when a column that was guessed at, or passed over, could change what is imported. */
export function warnOfDoubtfulColumns(
  columns: readonly SheetColumn[],
  mapping: Mapping,
  overrides: Overrides,
  readName: NameReader,
  problems: Problems,
): void {
  const unused = columns.filter((column) => ![...mapping.values()].includes(column));
  const warn = (column: SheetColumn | undefined, text: string): void => {
    if (!column) return;
    const heading = column.heading === null ? '' : ` (${quote(column.heading)})`;
    problems.warnings.add(
      null,
      'AMBIGUOUS_FILE',
      `Column ${columnLetter(column.index)}${heading} ${text}`,
    );
  };
  const caught = mapping.get('CAUGHT');
  const isGuessed =
    caught?.meaning === undefined || (caught.meaning === 'SHINY' && !caught.cells.every(tickIn));
  if (!overrides.has('CAUGHT') && caught?.heading && isGuessed) {
    warn(
      caught,
      'was taken to tell which are caught. If it does not, choose another for CAUGHT, or none.',
    );
  }
  if (!overrides.has('CAUGHT') && !mapping.has('CAUGHT')) {
    warn(
      unused.find((column) => mayTellCaught(column, mapping.get('LEVEL'))),
      'may tell which are caught, but every row was taken as caught. If it does, choose it for CAUGHT.',
    );
  }
  if (!overrides.has('SPECIES')) {
    const names = mapping.get('SPECIES');
    const twin = nameColumns(unused, readName).find(
      (column) =>
        (column.heading !== null && column.heading === names?.heading) ||
        ((!column.meaning || column.meaning === 'OTHER') &&
          !(names && repeatsSpecies(column, names, readName))),
    );
    warn(twin, 'also holds species, and was not read. To import it too, choose it for SPECIES.');
  }
}

/** Scanners and box dumps have many flags, but also a level on the rows where a flag is off. */
function mayTellCaught(column: SheetColumn, levels: SheetColumn | undefined): boolean {
  if (column.meaning === 'STATUS' || column.meaning === 'MISSING')
    return !column.cells.every(isNothing);
  if (column.meaning || !holdsCheckBoxes(column)) return false;
  if (!levels) return true;
  const unticked = levels.cells.filter((_, at) => tickIn(column.cells[at] ?? '') === false);
  return unticked.length > 0 && unticked.every(isNothing);
}
