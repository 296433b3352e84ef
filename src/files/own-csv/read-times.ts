// The export's times are ISO 8601, which a spreadsheet may rewrite in its user's own way.
import { checkTime } from '../../domain/fields.js';
import type { Problems } from '../../domain/importing/problems.js';
import { quote } from '../../domain/errors.js';
import { refuseCell } from './read-cells.js';
import type { Row } from './read-table.js';

const TIME_COLUMNS = ['sightedAt', 'capturedAt'] as const;
const DATE = /^(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})(?:,?[ T]+(.*))?$/;
const CLOCK =
  /^(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s*(?:([ap])\.?\s?m\.?)?\s*(Z|[+-]\d\d:\d\d)?$/i;

type ReadTime = (row: Row, column: (typeof TIME_COLUMNS)[number]) => string | null;

/** Whether 03/02/2024 is in February, if some date such as 25/02/2024 shows it. */
function findDayFirst(rows: readonly Row[]): boolean | undefined {
  for (const row of rows) {
    for (const column of TIME_COLUMNS) {
      const [, first, second] = /^(\d\d?)[-/.](\d\d?)[-/.]/.exec(row.cell(column)) ?? [];
      if (Number(first) > 12 || Number(second) > 12) return Number(first) > 12;
    }
  }
  return undefined;
}

const twoDigits = (value: string | number): string => String(value).padStart(2, '0');

function isoClock(text: string): string | undefined {
  const [, hours, minutes = '', seconds = '00', part = '0', half, offset = 'Z'] =
    CLOCK.exec(text) ?? [];
  if (hours === undefined) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hours;
  return `${twoDigits(hour)}:${minutes}:${seconds}.${part}${offset.toUpperCase()}`;
}

/** A time with no offset is in UTC, as it was written. */
export function timeReader(rows: readonly Row[], separator: string, problems: Problems): ReadTime {
  const shown = findDayFirst(rows);
  // Spreadsheets separate with ";" in the countries that put the day first.
  const isDayFirst = shown ?? separator === ';';
  let needsWarning = shown === undefined;
  return (row, column) => {
    const cell = row.cell(column);
    if (cell === '') return null;
    const [, first = '', second = '', third = '', time = '0:00'] = DATE.exec(cell) ?? [];
    const clock = isoClock(time);
    if (first === '' || !clock) return refuseCell(row, column, 'like 2024-03-02T10:15:00Z');
    if (first.length > 2)
      return checkTime(`${first}-${twoDigits(second)}-${twoDigits(third)}T${clock}`);
    if (needsWarning && Number(first) !== Number(second)) {
      needsWarning = false;
      const message = `Dates such as ${quote(cell)} were read with the ${isDayFirst ? 'day' : 'month'} first. To be sure, write them like 2024-03-02.`;
      problems.warnings.add(row.line, 'AMBIGUOUS_FILE', message);
    }
    const [day, month] = isDayFirst ? [first, second] : [second, first];
    const year = third.length === 2 ? `${Number(third) < 70 ? 20 : 19}${third}` : third;
    return checkTime(`${year}-${twoDigits(month)}-${twoDigits(day)}T${clock}`);
  };
}
