// What titles and labels say of a block's rows: "Wishlist" above it, or "Missing:" halfway down.
import { quote } from '../../../domain/errors.js';
import { splitMark } from '../cells/checklist.js';
import { isSection, saidBy, titleIn, type Title } from '../cells/labels.js';
import type { Block } from '../layout.js';
import { memoise } from '../memoise.js';
import { loneCell, type Band } from './bands.js';
import type { Proposal } from './proposal.js';

/** "missing" and "(Missing)" keep a slot free. */
const LABEL = /^[^\p{L}([]*(\p{Lu}|[\p{L} ]+:)/u;
const TOTAL = /[:=]\s*\d/;

interface Label extends Title {
  readonly text: string;
}

export class Parts {
  readonly #titleIn = memoise(titleIn);
  readonly #lone: readonly (string | undefined)[];
  readonly #warned = new Set<string>();

  constructor(
    private readonly band: Band,
    private readonly proposal: Proposal,
  ) {
    this.#lone = band.rows.map(loneCell);
  }

  /** The block, cut at its labels. `own` are the titles over this block alone. */
  of(block: Block, own: readonly string[]): Block[] {
    const game = own.map((title) => saidBy(title)?.GAME).find(Boolean);
    const whole = [...this.band.titles, ...own].reduce(
      (so, text) => this.#under(so, TOTAL.test(text) ? undefined : this.#label(text), null),
      game && own.length > 1 ? { ...block, says: { GAME: game } } : block,
    );
    const labels = this.#labels(block);
    // Where each section has its "Missing", the next section begins with what is caught.
    const isInEachSection =
      [...labels.values()].filter((one) => one?.status === 'NOT_CAUGHT').length > 1;
    const parts = [whole];
    for (const [at, label] of labels) {
      const last = parts.at(-1) ?? whole;
      if (!label && !isInEachSection) continue;
      const from = this.band.from + at;
      const base =
        label?.status && label.status !== 'CAUGHT' ? { ...whole, says: last.says } : whole;
      parts.splice(
        -1,
        1,
        { ...last, to: from },
        { ...this.#under(base, label, this.band.rows[at]?.line ?? null), from },
      );
    }
    return parts;
  }

  #label(text: string): Label | undefined {
    const title = this.#titleIn(text);
    return title && { ...title, text };
  }

  /** By row. Undefined stands for a section. */
  #labels({ columns }: Block): Map<number, Label | undefined> {
    const labels = new Map<number, Label | undefined>();
    let hasNames = false;
    for (const [at, { cells }] of this.band.rows.entries()) {
      const name = cells[columns.SPECIES?.[0] ?? -1] ?? '';
      const text = this.#lone[at] ?? (name.endsWith(':') ? name : undefined);
      const isName = this.proposal.names.isName(name);
      hasNames ||= isName;
      if (text === undefined || isName) continue;
      const label = LABEL.test(text) ? this.#label(text) : undefined;
      // Above the list, or next to "Caught: 3", "Missing: 148" is a total.
      const isTotal =
        TOTAL.test(text) &&
        (!hasNames || label?.status !== 'NOT_CAUGHT' || TOTAL.test(this.#lone[at - 1] ?? ''));
      if (label ? !isTotal : isSection(text)) labels.set(at, label);
    }
    return labels;
  }

  #under(block: Block, label: Label | undefined, line: number | null): Block {
    if (!label) return block;
    const { status, isShiny, text } = label;
    const isChosen = (field: string): boolean =>
      this.proposal.choices.columns?.some((one) => one.field === field) === true;
    const isTicked = block.ticks.some(({ field }) => field === 'CAUGHT' || field === 'MISSING');
    const unticked =
      status && !isChosen('CAUGHT') && (isTicked ? status === 'WANTED' : block.ticks.length === 0)
        ? status
        : block.unticked;
    const saysShiny = isShiny && !block.columns.SHINY && !isChosen('SHINY');
    if (!this.#warned.has(`${String(line)} ${text}`)) {
      this.#warned.add(`${String(line)} ${text}`);
      if (saysShiny)
        this.proposal.warn(
          `The Pokémon under ${quote(text)} were read as shiny. If they are not, choose no column for SHINY.`,
          line,
        );
      if (!isTicked && (unticked === 'WANTED' || unticked === 'NOT_CAUGHT') && unticked === status)
        this.proposal.problems.warnings.add(
          line,
          'LINE_IGNORED',
          `Left out: the rows under ${quote(text)}.`,
        );
    }
    return { ...block, unticked, says: saysShiny ? { ...block.says, SHINY: 'yes' } : block.says };
  }
}

/** Whether some names have a tick beside them, so that a bare one is not caught. */
export function hasTickedNames(cells: readonly string[], { names, problems }: Proposal): boolean {
  const marked = [...new Set(cells)].filter(names.isName).map((cell) => splitMark(cell).ticked);
  if (marked.includes(true) && marked.includes(undefined)) {
    const message =
      'Some names are ticked, so those with no mark were left out. If all are caught, choose no column for CAUGHT.';
    problems.warnings.add(null, 'AMBIGUOUS_FILE', message);
  }
  return marked.includes(true);
}
