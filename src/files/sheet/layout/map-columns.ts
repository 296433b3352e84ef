// Gives each field its column, by heading and by content.
import { quote } from '../../../domain/errors.js';
import type { ColumnField } from '../../../domain/importing/collection-records.js';
import type { Problems } from '../../../domain/importing/problems.js';
import { isDate } from '../cells/dates.js';
import { genderIn, isCheckBox, isNothing, saysShiny, tickIn } from '../cells/marks.js';
import { readDetails } from '../cells/form-cell.js';
import { columnLetter } from '../table.js';
import type { Meaning } from './headings.js';
import type { Overrides } from './overrides.js';
import { isDexNumber, nameColumns, numberAlone, numberBeside, shareOf } from './species-columns.js';
import type { Column, NameReader } from './survey.js';

export type Mapping = ReadonlyMap<ColumnField, Column>;

export function mapColumns(
  columns: readonly Column[],
  overrides: Overrides,
  readName: NameReader,
): Mapping {
  const mapping = new Map<ColumnField, Column>();
  for (const [field, column] of overrides) if (column) mapping.set(field, column);
  const free = (): Column[] => columns.filter((column) => ![...mapping.values()].includes(column));
  const headed = (meaning: Meaning): Column[] =>
    free()
      .filter((column) => column.meaning === meaning)
      .sort((a, b) => a.rank - b.rank);
  const unheaded = (passes: (cell: string) => boolean): Column | undefined =>
    free().find((column) => column.heading === null && shareOf(column, passes) >= 0.8);
  const assign = (field: ColumnField, find: () => Column | undefined): void => {
    const column = overrides.has(field) ? undefined : find();
    if (column) mapping.set(field, column);
  };

  assign('SPECIES', () => nameColumns(free(), readName)[0]);
  const names = mapping.get('SPECIES');
  assign('NUMBER', () => (names ? numberBeside(names, free(), readName) : numberAlone(free())));
  // A sheet that is still empty has only its heading to go by.
  if (!mapping.has('NUMBER')) assign('SPECIES', () => names ?? headed('SPECIES').find(isEmpty));
  // Calcy IV numbers forms in a way of its own, and writes the form in the name too.
  const isCalcy = headed('IS_ANCESTOR').length > 0;
  assign('FORM', () =>
    headed('FORM').find(
      (column) => !isCalcy || shareOf(column, (cell) => /^\d+$/.test(cell)) < 0.5,
    ),
  );
  assign(
    'NICKNAME',
    () => headed('NICKNAME')[0] ?? headed('NAME').find((column) => holdsNicknames(column, names)),
  );
  assign(
    'CAUGHT',
    () =>
      headed('CAUGHT')[0] ??
      [...headed('MISSING'), ...headed('STATUS')].find(holdsTicks) ??
      unheaded(isCheckBox),
  );
  assign('GENDER', () => headed('GENDER')[0] ?? unheaded((cell) => genderIn(cell) !== undefined));
  assign('SHINY', () => headed('SHINY')[0] ?? unheaded(saysShiny));
  for (const field of ['LEVEL', 'GAME', 'NOTES'] as const) assign(field, () => headed(field)[0]);
  const caught = mapping.get('CAUGHT');
  assign(
    'CAPTURED_AT',
    () =>
      headed('CAPTURED_AT')[0] ?? (caught && shareOf(caught, isDate) > 0.5 ? caught : undefined),
  );
  if (names && !mapping.has('FORM')) {
    assign('FORM', () =>
      free().find((column) => column.heading === null && holdsForms(column, names, readName)),
    );
  }
  return mapping;
}

function isEmpty({ cells }: Column): boolean {
  return cells.every(isNothing);
}

function holdsTicks(column: Column): boolean {
  return shareOf(column, (cell) => tickIn(cell) !== undefined) >= 0.6;
}

/** Beside "Species" or a number, "Name" is the nickname. Beside another "Name", a translation. */
function holdsNicknames(column: Column, names: Column | undefined): boolean {
  return names?.meaning !== 'NAME' && shareOf(column, isDexNumber) < 0.5;
}

function holdsForms({ cells }: Column, names: Column, readName: NameReader): boolean {
  const placed = cells.flatMap((cell, at) => {
    const species = readName(names.cells[at] ?? '')?.candidates[0];
    if (!species || isNothing(cell)) return [];
    const { form } = readDetails(species, cell);
    return form !== undefined && form !== species.defaultForm;
  });
  return placed.length > 0 && placed.filter(Boolean).length >= placed.length / 2;
}

/** Says so when a column that was passed over could change what is imported. */
export function warnOfUnusedColumns(
  columns: readonly Column[],
  mapping: Mapping,
  overrides: Overrides,
  readName: NameReader,
  problems: Problems,
): void {
  const unused = columns.filter((column) => ![...mapping.values()].includes(column));
  const warn = (column: Column | undefined, text: string): void => {
    if (!column) return;
    const heading = column.heading === null ? '' : ` (${quote(column.heading)})`;
    problems.warnings.add(
      null,
      'AMBIGUOUS_FILE',
      `Column ${columnLetter(column.index)}${heading} ${text}`,
    );
  };
  if (!overrides.has('CAUGHT') && !mapping.has('CAUGHT') && !mapping.has('LEVEL')) {
    const boxes = unused.find((column) => !column.meaning && shareOf(column, isCheckBox) >= 0.8);
    warn(
      boxes,
      'holds ticks, but every row was taken as caught. If it tells which are, choose it for CAUGHT.',
    );
  }
  if (!overrides.has('SPECIES')) {
    const names = mapping.get('SPECIES');
    const twin = nameColumns(unused, readName).find(
      ({ heading, meaning }) => !meaning || heading === names?.heading,
    );
    warn(twin, 'also holds species, and was not read. To import it too, choose it for SPECIES.');
  }
}
