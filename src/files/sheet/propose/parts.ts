// What titles and labels say of an area's rows: "Wishlist" above it, or "Missing:" halfway down.
import { quote } from '../../../domain/errors.js';
import { isSection, mentionsLack, saidBy, titleIn } from '../cells/labels.js';
import { tradeIn } from '../cells/marks.js';
import type { Area } from './area.js';
import type { Band } from './bands.js';
import type { Proposal } from './proposal.js';
import { askAboutTitle } from './tick-questions.js';

/** "missing" and "(Missing)" keep a slot free. */
const LABEL = /^[^\p{L}([]*(\p{Lu}|[\p{L} ]+:)/u;
const TOTAL = /[:=]\s*\d/;

interface Label {
  readonly text: string;
  /** Null for a title above the table. */
  readonly line: number | null;
}

/** A label among the rows. `from` is the index of its row in the table. */
type Divider = Label & { readonly from: number };

/** The area, cut at its labels. `ownTitles` stand over this area alone. */
export function partsOf(
  area: Area,
  ownTitles: readonly string[],
  band: Band,
  proposal: Proposal,
): Area[] {
  // A game is believed only of an area beside others, which has both a heading and a title.
  const game = ownTitles.length > 1 && ownTitles.map((text) => saidBy(text)?.GAME).find(Boolean);
  let whole = game ? { ...area, says: { GAME: game } } : area;
  for (const text of [...band.titles, ...ownTitles])
    if (!TOTAL.test(text)) whole = under(whole, { text, line: null }, proposal);

  const parts: Area[] = [];
  let part = whole;
  for (const divider of dividersOf(area, band, proposal)) {
    parts.push({ ...part, to: divider.from });
    // "Missing" under "Shiny" is still about shiny Pokémon.
    const isWithin = (titleIn(divider.text)?.status ?? 'CAUGHT') !== 'CAUGHT';
    const base = isWithin ? { ...whole, says: part.says } : whole;
    part = { ...under(base, divider, proposal), from: divider.from };
  }
  return [...parts, part];
}

function dividersOf({ columns }: Area, band: Band, { names }: Proposal): Divider[] {
  const dividers: Divider[] = [];
  let hasNames = false;
  for (const [at, { cells, line }] of band.rows.entries()) {
    const name = cells[columns.SPECIES?.[0] ?? -1] ?? '';
    const text = band.loneCells[at] ?? (name.endsWith(':') ? name : undefined);
    hasNames ||= names.isName(name);
    if (text === undefined || names.isName(text)) continue;
    const title = LABEL.test(text) ? titleIn(text) : undefined;
    // Above the list, or next to "Caught: 3", "Missing: 148" is a total.
    const isTotal =
      TOTAL.test(text) &&
      (!hasNames || title?.status !== 'NOT_CAUGHT' || TOTAL.test(band.loneCells[at - 1] ?? ''));
    const mayBeTitle = (!hasNames || /^#|:$/.test(text)) && !names.read(text) && mentionsLack(text);
    if (title || mayBeTitle ? !isTotal : isSection(text))
      dividers.push({ text, line, from: band.from + at });
  }
  // A section ends a part only where each section has its own "Missing".
  const missing = dividers.filter(({ text }) => titleIn(text)?.status === 'NOT_CAUGHT');
  return missing.length > 1
    ? dividers
    : dividers.filter(({ text }) => titleIn(text) ?? mentionsLack(text));
}

function under(area: Area, { text, line }: Label, proposal: Proposal): Area {
  const title = titleIn(text);
  const mayTell = !proposal.isChosen('CAUGHT');
  if (!title && mayTell && area.unticked === 'CAUGHT' && mentionsLack(text))
    askAboutTitle(text, proposal);
  let { unticked, says } = area;
  if (title?.isShiny && !area.columns.SHINY && !proposal.isChosen('SHINY')) {
    says = { ...says, SHINY: 'yes' };
    proposal.warn(
      `The Pokémon under ${quote(text)} were read as shiny. If they are not, choose no column for SHINY.`,
      line,
    );
  }
  if (title?.status && mayTell && area.ticks.length === 0) {
    unticked = title.status;
    if (unticked === 'NOT_CAUGHT')
      proposal.warn(`Left out: the rows under ${quote(text)}.`, line, 'LINE_IGNORED');
  }
  // "Caught" further down ends a list that began with "For trade".
  if (title?.status === 'CAUGHT' && !area.columns.FOR_TRADE && (tradeIn(text) || says.FOR_TRADE))
    says = { ...says, FOR_TRADE: tradeIn(text) ? 'yes' : 'no' };
  // Ticks say what is caught, so a title can only add that the rest is wanted.
  const isTicked = area.ticks.some(({ field }) => field === 'CAUGHT' || field === 'MISSING');
  if (title?.status === 'WANTED' && mayTell && isTicked) unticked = 'WANTED';
  return { ...area, unticked, says };
}
