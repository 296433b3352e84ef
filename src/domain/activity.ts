import {
  part,
  partsOf,
  pokemonSubject,
  type ActivityPart,
  type Subject,
  type Verb,
} from './activity-parts.js';
import type { Action, Change } from './changes.js';
import type { Draft } from './draft.js';
import { tally, type Tally } from './importing/import-effects.js';
import { sameRecord } from './same-record.js';
import type { NationalDex } from './national-dex.js';
import { summarise } from './summary.js';
import {
  sideOf,
  speciesOfTraded,
  type Trade,
  type TradedPokemon,
  type TradeState,
} from './trade.js';

/** What the activity log says of one commit. */
export interface Activity extends Tally {
  readonly action: Action;
  readonly summary: string;
  /** An undo has those of the step that it took back. Null if a release logged only the summary. */
  readonly parts: readonly ActivityPart[] | null;
  /** The action of that step. */
  readonly undid: Action | null;
  /** Whether it is a step that `undo` takes back. */
  readonly undoable: boolean;
}

export interface LoggedActivity extends Activity {
  readonly revision: number;
  readonly at: string;
  readonly undone: boolean;
}

function isStep(action: Action, changes: readonly Change[]): boolean {
  if (action === 'TAKE_HISTORY' || action === 'UNDO') return false;
  return changes.some(
    ({ of, before, after }) =>
      of !== 'trainer' || !sameRecord(before, { ...after, poweredOn: before.poweredOn }),
  );
}

/** `undone` is the step that an undo takes back. */
export function activityOf(
  action: Action,
  draft: Draft,
  changes: readonly Change[],
  undone?: Activity,
): Activity {
  const facts = { action, undoable: isStep(action, changes), ...tally(changes) };
  if (action === 'UNDO') {
    const summary = `Undid: ${undone?.summary ?? ''}`;
    return { ...facts, summary, parts: undone?.parts ?? null, undid: undone?.action ?? null };
  }
  const parts = partsOf(action, draft, changes);
  return { ...facts, summary: summarise(action, draft, parts), parts, undid: null };
}

/** For the trainer who offered the trade, and for the other. */
const TRADE_VERBS: Readonly<Record<TradeState, readonly [Verb, Verb]>> = {
  OPEN: ['OFFERED_TRADE', 'WAS_OFFERED_TRADE'],
  ACCEPTED: ['TRADED', 'TRADED'],
  WITHDRAWN: ['CANCELLED_TRADE', 'LOST_TRADE'],
  DECLINED: ['LOST_TRADE', 'CANCELLED_TRADE'],
};

function tradeParts(catalog: NationalDex, trade: Trade, trainerId: string): ActivityPart[] {
  const { other, giving, getting } = sideOf(trade, trainerId);
  const verb = TRADE_VERBS[trade.state][trainerId === trade.from.id ? 0 : 1];
  const subjectOf = (traded: TradedPokemon): Subject =>
    pokemonSubject(speciesOfTraded(catalog, traded), traded.pokemon);
  return [
    { verb, count: 1, subjects: [{ name: other.name }], tradeId: trade.id },
    ...part('GIVING', giving, subjectOf),
    ...part('GETTING', getting, subjectOf),
  ];
}

/** What the log of one of its two trainers says of a trade's latest turn. */
export function tradeActivity(
  action: Action,
  draft: Draft,
  changes: readonly Change[],
  { trade, trainerId }: { readonly trade: Trade; readonly trainerId: string },
): Activity {
  const parts = tradeParts(draft.pokedex.catalog, trade, trainerId);
  const summary = summarise(action, draft, parts);
  return { action, undoable: false, ...tally(changes), summary, parts, undid: null };
}
