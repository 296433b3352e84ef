import type { Change } from '../changes.js';
import { sameRecord } from '../same-record.js';
import type { ColumnUse } from './collection-records.js';
import type { ImportFormat } from './file-records.js';
import type { LineProblem } from './problems.js';

export interface Tally {
  readonly added: number;
  readonly changed: number;
  readonly removed: number;
}

export interface ImportReport extends Tally {
  readonly format: ImportFormat | null;
  readonly committed: boolean;
  readonly applied: number;
  readonly columns: readonly ColumnUse[];
  readonly errors: readonly LineProblem[];
  readonly warnings: readonly LineProblem[];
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
