import type { Change } from '../changes.js';
import { sameRecord } from '../same-record.js';
import type { ImportFormat } from './file-records.js';
import type { LineProblem } from './problems.js';
import type { ColumnField, Question, TableReport } from './table-report.js';

export interface Tally {
  readonly added: number;
  readonly changed: number;
  readonly removed: number;
}

interface ColumnUse {
  readonly field: ColumnField;
  readonly column: string;
  readonly heading: string | null;
}

/** What a report says of the file itself. */
export interface FileAccount {
  readonly columns: readonly ColumnUse[];
  readonly sheets: readonly string[];
  readonly leftOut: number;
  readonly table: Omit<TableReport, 'sheets' | 'question'> | null;
  readonly question: Question | null;
}

export interface ImportReport extends Tally, FileAccount {
  readonly format: ImportFormat | null;
  readonly committed: boolean;
  readonly applied: number;
  readonly errors: readonly LineProblem[];
  readonly warnings: readonly LineProblem[];
}

export function accountOf(report: TableReport | undefined, badLines: number): FileAccount {
  if (!report) return { columns: [], sheets: [], leftOut: badLines, table: null, question: null };
  const { sheets, question, ...table } = report;
  const columns = table.columns.flatMap(({ fields, column, heading }) =>
    fields.flatMap((field) => (field === 'EXPORTED' ? [] : { field, column, heading })),
  );
  const leftOut = table.leftOut.reduce((sum, { count }) => sum + count, badLines);
  return { columns, sheets, leftOut, table, question };
}

/** Counts Pokémon. One that only moved down its list has not changed. */
export function tally(changes: readonly Change[]): Tally {
  const counts = { added: 0, changed: 0, removed: 0 };
  for (const { of, before, after } of changes) {
    if (of !== 'pokemon') continue;
    if (!before) counts.added++;
    else if (!after) counts.removed++;
    else if (!sameRecord(before, { ...after, position: before.position })) counts.changed++;
  }
  return counts;
}
