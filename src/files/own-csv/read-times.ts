// The export's times are ISO 8601, which a spreadsheet may rewrite in its user's own way.
import { quote } from '../../domain/errors.js';
import { checkTime } from '../../domain/fields.js';
import type { Problems } from '../../domain/importing/problems.js';
import { fieldsOfType, type PokemonField } from '../../domain/pokemon-fields.js';
import { dateOrderOf, timeIn } from '../sheet/cells/dates.js';
import { refuseCell } from './read-cells.js';
import type { CsvRow } from './own-rows.js';

const TIME_COLUMNS = fieldsOfType('time');
const AS_EXPORTED = /^\d{4}-\d\d-\d\dT[\d:.]{12}Z$/;

type ReadTime = (row: CsvRow, column: PokemonField) => string | null;

export function timeReader(
  rows: readonly CsvRow[],
  separator: string | undefined,
  problems: Problems,
): ReadTime {
  const proved = dateOrderOf(rows.flatMap((row) => TIME_COLUMNS.map((column) => row.cell(column))));
  // Spreadsheets separate with ";" in the countries that put the day first.
  const likely = separator === ';' ? 'DAY_FIRST' : 'MONTH_FIRST';
  let hasWarned = false;
  return (row, column) => {
    const cell = row.cell(column);
    if (cell === '') return null;
    const certain = AS_EXPORTED.test(cell) ? checkTime(cell) : timeIn(cell, proved);
    const time =
      certain ?? timeIn(cell, likely) ?? refuseCell(row, column, 'like 2024-03-02 10:15');
    if (!certain && !hasWarned) {
      hasWarned = true;
      const message = `Dates such as ${quote(cell)} were read with the ${likely === 'DAY_FIRST' ? 'day' : 'month'} first. To be sure, write them like 2024-03-02.`;
      problems.warnings.add(row.line, 'AMBIGUOUS_FILE', message);
    }
    return time;
  };
}
