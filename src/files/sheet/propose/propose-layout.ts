// All guessing about a table is done here and in this folder. The result is plain data.
import type { Answer } from '../../../domain/importing/table-report.js';
import type { Table, TableRow } from '../../table/table.js';
import { isDate } from '../cells/dates.js';
import { titleIn } from '../cells/labels.js';
import { isCheckBox } from '../cells/marks.js';
import type { Block, Layout, TickColumn } from '../layout.js';
import { bandsOf, type Band } from './bands.js';
import { isUsed, shareOf, withCells, type Column } from './column.js';
import { detailColumns } from './detail-columns.js';
import { hasTickedNames, Parts } from './parts.js';
import { headingsFound, listed, MOST_ANSWERS, Proposal } from './proposal.js';
import { askWhichNames, headingKind, slicesOf, type Slice } from './side-by-side.js';
import { isDexNumber } from './species-columns.js';
import { TickFinder } from './tick-columns.js';
import { tickMarks } from './tick-marks.js';

export function proposeLayout(table: Table, proposal: Proposal): Layout {
  const bands = bandsOf(table, proposal);
  const naming = bands.filter(({ rows }) =>
    rows.some(({ cells }) => cells.some(proposal.names.isName)),
  );
  const [top = bands[0] as Band, ...lower] = naming;
  const blocks = blocksOf(top, table, proposal);
  if (blocks.length === 0 && proposal.problems.errors.count === 0) {
    const message = `Expected a column of species' names or national numbers, but found none. ${headingsFound(top.columns)} If one holds them, choose it for SPECIES or NUMBER.`;
    proposal.problems.errors.add(null, 'NO_SPECIES_COLUMN', message);
  }
  for (const band of lower) blocks.push(...lowerBlocks(band, table, proposal));
  if (lower.length > 0) askIfListedTwice(naming, blocks, table, proposal);
  const { headingLine, from: firstRow } = top;
  return { headingLine, firstRow, headings: top.columns.map(({ heading }) => heading), blocks };
}

/** A letter means another column in each table, so only choices by heading reach a lower one. */
function lowerBlocks(band: Band, table: Table, proposal: Proposal): Block[] {
  const columns = proposal.choices.columns?.filter(
    ({ column }) => column == null || band.columns.some(({ heading }) => heading === column),
  );
  const own = new Proposal({ ...proposal.choices, columns }, proposal.names, proposal.problems);
  const blocks = blocksOf(band, table, own);
  proposal.warn('Another table begins here, and was read by its own headings.', band.headingLine);
  if (own.question) {
    const message = `In the table at line ${String(band.headingLine)}: ${own.question.message} To read one table alone, give its "headingLine".`;
    proposal.ask({ message, answers: [onlyTable(band)] });
  }
  return blocks;
}

function onlyTable({ headingLine }: Band): Answer {
  return { label: `Only the table at line ${headingLine ?? 1}`, headingLine: headingLine ?? 0 };
}

/** A second table of the same species, with no ticks, may only say more of the same Pokémon. */
function askIfListedTwice(
  bands: readonly Band[],
  blocks: readonly Block[],
  { rows }: Table,
  proposal: Proposal,
): void {
  const earlier = new Set<unknown>();
  for (const { from, to, columns, ticks, unticked, says } of blocks) {
    const species = rows
      .slice(from, to)
      .flatMap(
        ({ cells }) =>
          proposal.names.read(cells[columns.SPECIES?.[0] ?? -1] ?? '')?.candidates[0] ?? [],
      );
    const isAllCaught = ticks.length === 0 && unticked === 'CAUGHT' && !says.SHINY;
    if (isAllCaught && 2 * species.filter((one) => earlier.has(one)).length > species.length) {
      const message = `The tables at lines ${listed(bands.map(({ headingLine }) => String(headingLine ?? 1)))} list the same species, and may tell of the same Pokémon. Give the "headingLine" of one. To import several, import each in turn.`;
      proposal.ask({ message, answers: bands.slice(0, MOST_ANSWERS).map(onlyTable) });
    }
    for (const one of species) earlier.add(one);
  }
}

function blocksOf(band: Band, table: Table, proposal: Proposal): Block[] {
  const choices = proposal.choices.columns?.filter(({ field }) => field === 'SPECIES');
  const chosen = proposal.chosenAmong(band.columns, choices ?? []).get('SPECIES');
  const slices = slicesOf(band.columns, chosen, proposal);
  const parts = new Parts(band, proposal);
  const groups = groupsOf(slices).map((group, nth) => {
    const isList = nth > 0 && (titleIn(group[0].titles[0] ?? '')?.status ?? 'CAUGHT') !== 'CAUGHT';
    const own = isList ? new Proposal({}, proposal.names, proposal.problems) : proposal;
    const block = blockOf(pooled(group, band.rows.length), group.length > 1, band, table, own);
    return group.flatMap((slice) =>
      block ? parts.of(movedTo(block, group[0], slice), slice.titles) : [],
    );
  });
  // Beside a block with ticks, one without may be a collection too, or only a list.
  const blocks = groups.flat();
  const isTicked = ({ ticks }: Block): boolean => ticks.length > 0;
  if (
    !chosen &&
    blocks.some(isTicked) &&
    blocks.some((one) => !isTicked(one) && one.unticked === 'CAUGHT')
  )
    askWhichNames(
      slices.flatMap(({ species }) => species ?? []),
      proposal,
    );
  return blocks;
}

type Group = [Slice, ...Slice[]];

const offsetIn = ({ species }: Slice, index: number): number => index - (species?.index ?? 0);

/** Blocks that are headed alike are judged together: one of them may have no tick yet. */
function groupsOf(slices: readonly Slice[]): Group[] {
  const groups = new Map<string, Group>();
  for (const slice of slices) {
    const headed = slice.columns.filter((one) => one !== slice.species && headingKind(one) !== '');
    const status = titleIn(slice.titles[0] ?? '')?.status ?? 'CAUGHT';
    const key =
      status + headed.map((one) => `${offsetIn(slice, one.index)} ${headingKind(one)}`).join();
    if (groups.has(key)) groups.get(key)?.push(slice);
    else groups.set(key, [slice]);
  }
  return [...groups.values()];
}

/** The first slice, with the rows of the others under its own. */
function pooled([first, ...others]: Group, height: number): Slice {
  if (others.length === 0) return first;
  const columns = first.columns.map((column) => {
    const twins = [first, ...others].map((slice) =>
      slice.columns.find(({ index }) => offsetIn(slice, index) === offsetIn(first, column.index)),
    );
    const cells = twins.flatMap((twin) =>
      twin?.cells.length ? twin.cells : Array<string>(height).fill(''),
    );
    return withCells(column, cells);
  });
  return {
    ...first,
    columns,
    species: columns.find(({ index }) => index === first.species?.index),
  };
}

function movedTo(block: Block, first: Slice, slice: Slice): Block {
  if (slice === first) return block;
  const move = (index: number): number => {
    // A chosen column outside the blocks belongs to them all.
    if (!first.columns.some((one) => one.index === index)) return index;
    return (
      slice.columns.find((one) => offsetIn(slice, one.index) === offsetIn(first, index))?.index ??
      -1
    );
  };
  return {
    ...block,
    columns: Object.fromEntries(
      Object.entries(block.columns).map(([field, at]) => [field, at.map(move)]),
    ),
    ticks: block.ticks.map((tick) => ({ ...tick, index: move(tick.index) })),
  };
}

function blockOf(
  slice: Slice,
  isRepeated: boolean,
  band: Band,
  table: Table,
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
  const rows = {
    columns: slice.columns,
    details,
    named,
    isWorkbook: table.name !== null && !table.headings,
    isJson: table.name !== null && table.headings !== undefined,
  };
  const found =
    lineOffset !== undefined || hasTicksInNames
      ? []
      : new TickFinder(rows, chosen, proposal).find();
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
