import { quote } from '../../../domain/errors.js';
import type { ColumnChoice, ColumnField } from '../../../domain/importing/collection-records.js';
import type { Problems } from '../../../domain/importing/problems.js';
import { nameKey } from '../../../domain/vocabulary.js';
import { columnLetter } from '../table.js';
import type { SheetColumn } from './survey.js';

const MOST_LISTED_HEADINGS = 40;

export type Overrides = ReadonlyMap<ColumnField, SheetColumn | null>;

/** The caller's choices as columns. Null, with an error, when one cannot be followed. */
export function resolveOverrides(
  choices: readonly ColumnChoice[],
  columns: readonly SheetColumn[],
  problems: Problems,
): Overrides | null {
  const overrides = new Map<ColumnField, SheetColumn | null>();
  for (const { field, column: name } of choices) {
    const [column, twin] = name == null ? [] : columnsCalled(name.trim(), columns);
    let fault: string | undefined;
    if (overrides.has(field)) {
      fault = `Expected one column for ${field}, but it was given twice.`;
    } else if (name != null && !column) {
      const last = columnLetter(Math.max(columns.length - 1, 0));
      fault = `The column for ${field} must be a heading or a letter from A to ${last}, but got ${quote(name)}. ${headingsFound(columns)}`;
    } else if (column && twin) {
      fault = `Columns ${columnLetter(column.index)} and ${columnLetter(twin.index)} are both headed ${quote(name ?? '')}. Give the letter of the one for ${field}.`;
    }
    if (fault !== undefined) {
      problems.errors.add(null, 'BAD_USER_INPUT', fault);
      return null;
    }
    overrides.set(field, column ?? null);
  }
  return overrides;
}

/** A heading comes before a letter, since "CP" and "HP" are both. */
function columnsCalled(name: string, columns: readonly SheetColumn[]): SheetColumn[] {
  const tests: ((column: SheetColumn) => boolean)[] = [
    ({ heading }) => heading === name,
    ({ spellings }) => spellings.some((spelling) => nameKey(spelling) === nameKey(name)),
    ({ index }) => columnLetter(index) === name.toUpperCase(),
  ];
  return tests.map((test) => columns.filter(test)).find((found) => found.length > 0) ?? [];
}

export function headingsFound(columns: readonly SheetColumn[]): string {
  const headings = columns.flatMap(({ heading }) => heading ?? []);
  const firstRow = columns.flatMap(({ cells }) => cells[0] ?? []).filter((cell) => cell !== '');
  const texts = headings.length > 0 ? headings : firstRow;
  if (texts.length === 0) return 'No headings were found.';
  const more =
    texts.length > MOST_LISTED_HEADINGS ? ` and ${texts.length - MOST_LISTED_HEADINGS} more` : '';
  const label = headings.length > 0 ? 'The headings found are' : 'The first row holds';
  return `${label} ${texts.slice(0, MOST_LISTED_HEADINGS).map(quote).join(', ')}${more}.`;
}
