import type { Mapping } from './layout/map-columns.js';
import type { Survey } from './layout/survey.js';

/** PKHeX has a column each for the year, month and day. This puts the whole date in the year's. */
export function withDatesJoined(sheet: Survey, mapping: Mapping): Survey {
  const year = mapping.get('CAPTURED_AT');
  const month = sheet.columns.find(({ meaning }) => meaning === 'MET_MONTH');
  const day = sheet.columns.find(({ meaning }) => meaning === 'MET_DAY');
  if (year?.meaning !== 'MET_YEAR' || !month || !day) return sheet;
  const body = sheet.body.map(({ line, cells }) => {
    const parts = [year, month, day].map(({ index }) => cells[index] ?? '');
    // The older games keep no date, and it is dumped as zeros.
    const date = parts.some((part) => Number(part) === 0) ? '' : parts.join('-');
    return { line, cells: Object.assign([...cells], { [year.index]: date }) };
  });
  return { ...sheet, body };
}
