// One block: its columns of details, and its ticks.
import { refuseOverflow } from '../../../domain/commands/register.js';
import type { TableRow } from '../../table/table.js';
import { isDate } from '../cells/dates.js';
import { isCheckBox } from '../cells/marks.js';
import type { Block, TickColumn } from '../layout.js';
import type { Band } from './bands.js';
import { isUsed, shareOf, type Column } from './column.js';
import { detailColumns } from './detail-columns.js';
import { hasTickedNames } from './parts.js';
import type { Proposal } from './proposal.js';
import type { Slice } from './side-by-side.js';
import { isDexNumber } from './species-columns.js';
import { tickColumns } from './tick-columns.js';
import { TickEvidence } from './tick-evidence.js';
import { tickMarks } from './tick-marks.js';

/** Undefined if no column holds species. */
export function blockOf(
  slice: Slice,
  isRepeated: boolean,
  band: Band,
  proposal: Proposal,
): Block | undefined {
  const choices = proposal.choices.columns?.filter(({ field }) => field !== 'SPECIES') ?? [];
  // A heading that several blocks have means this block's own column.
  const headings = new Set(slice.columns.map(({ heading }) => heading));
  const own = new Map(slice.columns.map((column) => [column.index, column]));
  const reachable = band.columns.map(
    (one) =>
      own.get(one.index) ??
      (headings.has(one.heading) ? { ...one, heading: null, spellings: [] } : one),
  );
  const chosen = proposal.chosenAmong(reachable, choices);
  const details = detailColumns(slice, chosen, proposal.names);
  const [species] = details.get('SPECIES') ?? [];
  const [subject] = details.get('SPECIES') ?? details.get('NUMBER') ?? [];
  if (!subject) return undefined;
  const isNamed = species ? proposal.names.isName : isDexNumber;
  const named = subject.cells.flatMap((cell, at) => (isNamed(cell) ? at : []));
  const isGrid = isRepeated && slice.columns.filter(isUsed).length === 1;
  const lineOffset =
    isGrid && !chosen.has('CAUGHT') ? offsetOfTicks(band.rows, subject, proposal) : undefined;
  const hasTicksInNames = !chosen.has('CAUGHT') && hasTickedNames(species?.cells ?? [], proposal);
  const evidence = new TickEvidence(slice.columns, details, chosen, named);
  const found = lineOffset !== undefined || hasTicksInNames ? [] : tickColumns(evidence, proposal);
  const ticks = found.map((one): TickColumn => {
    const marks = tickMarks(one, named, chosen.has(one.field), proposal);
    return { field: one.field, index: one.column.index, says: one.says, marks };
  });
  const [caught, second] = found
    .filter(({ field }) => field === 'CAUGHT')
    .map(({ column }) => column);
  if (found.some(({ column, says }) => says.SHINY && details.get('SHINY')?.includes(column)))
    details.delete('SHINY');
  if (
    caught &&
    !second &&
    shareOf(caught, isDate) > 0.5 &&
    !details.has('CAPTURED_AT') &&
    !chosen.has('CAPTURED_AT')
  )
    details.set('CAPTURED_AT', [caught]);
  if (lineOffset !== undefined)
    ticks.push({ field: 'CAUGHT', index: subject.index, says: {}, lineOffset });
  const isAllCaught =
    ticks.length === 0 && !hasTicksInNames && (!details.has('QUANTITY') || chosen.has('CAUGHT'));
  // The reader would find this too, but only after seconds.
  if (isAllCaught) refuseOverflow(named.length);
  return {
    from: band.from,
    to: band.from + band.rows.length,
    columns: Object.fromEntries(
      [...details].map(([field, columns]) => [field, columns.map(({ index }) => index)]),
    ),
    ticks,
    unticked: isAllCaught ? 'CAUGHT' : 'NOT_CAUGHT',
    says: {},
    isGrid,
  };
}

/** How many lines below a grid's names their check boxes are. Undefined if there are none. */
function offsetOfTicks(
  rows: readonly TableRow[],
  { cells }: Column,
  { names }: Proposal,
): number | undefined {
  const linesWith = (passes: (cell: string) => boolean): Set<number> =>
    new Set(
      cells.flatMap((cell, at) =>
        cell !== '' && passes(cell) ? (rows[at % rows.length]?.line ?? []) : [],
      ),
    );
  const named = linesWith(names.isName);
  // A mark among names is an empty slot, and a word such as "Done" a remark.
  const ticked = [
    ...linesWith(
      (cell) => !names.isName(cell) && isCheckBox(cell) && !/^(?!true|false)\p{L}{4}/iu.test(cell),
    ),
  ].filter((line) => !named.has(line));
  const misses = (offset: number): number =>
    ticked.filter((line) => !named.has(line - offset)).length;
  return ticked.length === 0
    ? undefined
    : [1, -1, 2, -2, 3, -3].sort((a, b) => misses(a) - misses(b))[0];
}
