// Gives each field its column, by heading and by content.
import type { ColumnField } from '../../../domain/importing/collection-records.js';
import { isDate } from '../cells/dates.js';
import { genderIn, isCheckBox, isNothing, saysShiny, statusIn } from '../cells/marks.js';
import { readDetails } from '../cells/form-cell.js';
import { mentionsCaught, saysCaught, type Meaning } from './headings.js';
import type { Overrides } from './overrides.js';
import { isDexNumber, nameColumns, numberAlone, numberBeside, shareOf } from './species-columns.js';
import type { SheetColumn, NameReader } from './survey.js';

export type Mapping = ReadonlyMap<ColumnField, SheetColumn>;

export function mapColumns(
  columns: readonly SheetColumn[],
  overrides: Overrides,
  readName: NameReader,
): Mapping {
  const mapping = new Map<ColumnField, SheetColumn>();
  for (const [field, column] of overrides) if (column) mapping.set(field, column);
  const free = (): SheetColumn[] =>
    columns.filter((column) => ![...mapping.values()].includes(column));
  const headed = (meaning: Meaning): SheetColumn[] =>
    free()
      .filter((column) => column.meaning === meaning)
      .sort((a, b) => a.rank - b.rank);
  const unheaded = (passes: (cell: string) => boolean): SheetColumn | undefined =>
    free().find((column) => column.heading === null && shareOf(column, passes) >= 0.8);
  const assign = (field: ColumnField, find: () => SheetColumn | undefined): void => {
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
      unheaded(isCheckBox) ??
      onlyMentionOfCaught(free()),
  );
  assign('GENDER', () => headed('GENDER')[0] ?? unheaded((cell) => genderIn(cell) !== undefined));
  assign('SHINY', () => headed('SHINY')[0] ?? unheaded(saysShiny));
  for (const field of ['LEVEL', 'GAME', 'NOTES'] as const) assign(field, () => headed(field)[0]);
  const shiny = mapping.get('SHINY');
  // A Pokémon with a level or a nickname is caught, shiny or not.
  const hasPlainOnes = [mapping.get('LEVEL'), mapping.get('NICKNAME')].some((column) =>
    column?.cells.some((cell, at) => !isNothing(cell) && !statusIn(shiny?.cells[at] ?? '')),
  );
  const mayBeShinyDex = saysCaught(shiny?.heading ?? '') && !hasPlainOnes;
  if (!mapping.has('CAUGHT') && mayBeShinyDex && !free().some(holdsCheckBoxes))
    assign('CAUGHT', () => shiny);
  const caught = mapping.get('CAUGHT');
  assign(
    'CAPTURED_AT',
    () =>
      headed('CAPTURED_AT')[0] ??
      (headed('MET_MONTH')[0] && headed('MET_DAY')[0] && headed('MET_YEAR')[0]) ??
      (caught && shareOf(caught, isDate) > 0.5 ? caught : undefined),
  );
  if (names && !mapping.has('FORM')) {
    assign('FORM', () =>
      free().find((column) => column.heading === null && holdsForms(column, names, readName)),
    );
  }
  return mapping;
}

function isEmpty({ cells }: SheetColumn): boolean {
  return cells.every(isNothing);
}

function holdsTicks(column: SheetColumn): boolean {
  return shareOf(column, (cell) => statusIn(cell) !== undefined) >= 0.6;
}

/** Of several, such as one for each game, the caller has to choose. */
function onlyMentionOfCaught(columns: readonly SheetColumn[]): SheetColumn | undefined {
  const [column, other] = columns.filter(
    (one) =>
      !one.meaning &&
      (mentionsCaught(one.heading ?? '') || one.cells.some(mentionsCaught)) &&
      holdsCheckBoxes(one),
  );
  return other || /shiny|variocolor/i.test(column?.heading ?? '') ? undefined : column;
}

/** Stricter than ticks, which may be levels, years or balls. */
export function holdsCheckBoxes(column: SheetColumn): boolean {
  const isBits = shareOf(column, (cell) => /^[01]$/.test(cell)) === 1 && column.cells.includes('0');
  return isBits || shareOf(column, isCheckBox) >= 0.8;
}

/** Beside "Species" or a number, "Name" is the nickname. Beside another "Name", a translation. */
function holdsNicknames(column: SheetColumn, names: SheetColumn | undefined): boolean {
  return names?.meaning !== 'NAME' && shareOf(column, isDexNumber) < 0.5;
}

function holdsForms({ cells }: SheetColumn, names: SheetColumn, readName: NameReader): boolean {
  const placed = cells.flatMap((cell, at) => {
    const species = readName(names.cells[at] ?? '')?.candidates[0];
    if (!species || isNothing(cell)) return [];
    // Looking for a form is slow, and a wide grid is full of other species.
    if (readName(cell)?.candidates.includes(species) === false) return false;
    const { form } = readDetails(species, cell);
    return form !== undefined && form !== species.defaultForm;
  });
  return placed.length > 0 && placed.filter(Boolean).length >= placed.length / 2;
}
