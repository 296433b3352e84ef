// The kinds of change that the page makes: how each is sent, and what it is called.
import { t } from '@lingui/core/macro';
import * as graphql from '../api/generated/first-load/graphql.js';

/** A waiting change is stored by these names, with its variables. A later page must still send it. */
export const MUTATIONS = {
  Mark: graphql.MarkDocument,
  Clear: graphql.MarkDocument,
  Wish: graphql.MarkDocument,
  Unwish: graphql.MarkDocument,
  Record: graphql.RecordDocument,
  Edit: graphql.EditDocument,
  Release: graphql.ReleaseDocument,
  Evolve: graphql.EvolveDocument,
  Forget: graphql.ForgetDocument,
  DropWish: graphql.DropWishDocument,
  SaveChecklist: graphql.SaveChecklistDocument,
  RenameChecklist: graphql.RenameChecklistDocument,
  DeleteChecklist: graphql.DeleteChecklistDocument,
  RenameTrainer: graphql.RenameTrainerDocument,
  TakeCaptures: graphql.TakeCapturesDocument,
  TakeSightings: graphql.TakeSightingsDocument,
  Import: graphql.ImportDocument,
  Undo: graphql.UndoDocument,
  OfferTrade: graphql.OfferTradeDocument,
  AcceptTrade: graphql.AcceptTradeDocument,
  CancelTrade: graphql.CancelTradeDocument,
};

export type Kind = keyof typeof MUTATIONS;

/** What a click asked of a slot. */
export type Mark = 'caught' | 'shiny' | 'seen' | 'wanted' | 'unwanted' | 'clear';

export interface Intent {
  /** `Stored` was left by release 2476c18, which kept the text of its query and English words for it. */
  readonly kind: Kind | 'Stored';
  readonly variables: Readonly<Record<string, unknown>>;
  /** What it acts on, as in "Pikachu" or "30 Pokémon". */
  readonly subject: string;
  readonly query?: string;
  /** The slots that show it until it is answered. */
  readonly overlay?: { readonly list: string; readonly marks: [key: string, Mark][] };
  /** The key of a waiting change, whose revision this one undoes. */
  readonly undoes?: string | undefined;
}

const NOT_STEPS: readonly Intent['kind'][] = [
  'Undo',
  'TakeCaptures',
  'TakeSightings',
  'OfferTrade',
  'AcceptTrade',
  'CancelTrade',
  'Stored',
];

/** Whether `undo` can take it back. */
export function isStep({ kind }: Intent): boolean {
  return !NOT_STEPS.includes(kind);
}

/** Completes "Could not …". */
export function wordsFor({ kind, subject }: Pick<Intent, 'kind' | 'subject'>): string {
  const words: Record<Intent['kind'], string> = {
    Mark: t`mark ${subject}`,
    Clear: t`clear ${subject}`,
    Wish: t`wish for ${subject}`,
    Unwish: t`drop the wish for ${subject}`,
    Record: t`record ${subject}`,
    Edit: t`edit ${subject}`,
    Release: t`release ${subject}`,
    Evolve: t`evolve ${subject}`,
    Forget: t`forget ${subject}`,
    DropWish: t`drop the wish for ${subject}`,
    SaveChecklist: t`save ${subject}`,
    RenameChecklist: t`rename ${subject}`,
    DeleteChecklist: t`delete ${subject}`,
    RenameTrainer: t`change your name`,
    TakeCaptures: t`clear the recent captures`,
    TakeSightings: t`clear the recent sightings`,
    Import: t`import ${subject}`,
    Undo: subject ? t`undo “${subject}”` : t`undo`,
    OfferTrade: t`offer a trade to ${subject}`,
    AcceptTrade: t`trade with ${subject}`,
    CancelTrade: t`cancel the trade with ${subject}`,
    Stored: subject,
  };
  return words[kind];
}
