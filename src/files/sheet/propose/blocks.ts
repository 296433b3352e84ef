// The blocks of one table. Those that stand side by side under the same headings are read alike.
import { titleIn } from '../cells/labels.js';
import type { Block } from '../layout.js';
import type { Band } from './bands.js';
import { blockOf } from './block.js';
import { withCells } from './column.js';
import { Parts } from './parts.js';
import type { Proposal } from './proposal.js';
import { askWhichNames, headingKind, slicesOf, type Slice } from './side-by-side.js';

export function blocksOf(band: Band, proposal: Proposal): Block[] {
  const choices = proposal.choices.columns?.filter(({ field }) => field === 'SPECIES');
  const chosen = proposal.chosenAmong(band.columns, choices ?? []).get('SPECIES');
  const slices = slicesOf(band.columns, chosen, proposal);
  const parts = new Parts(band, proposal);
  const groups = groupsOf(slices).map((group, nth) => {
    const isList = nth > 0 && (titleIn(group[0].titles[0] ?? '')?.status ?? 'CAUGHT') !== 'CAUGHT';
    const own = isList ? proposal.within({}) : proposal;
    const block = blockOf(pooled(group, band.rows.length), group.length > 1, band, own);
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
