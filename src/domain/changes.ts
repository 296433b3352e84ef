import type {
  HistoryEntry,
  Pokemon,
  SavedChecklist,
  SpeciesRecord,
  TrainerRecord,
  Wish,
} from './records.js';

/** A record was added (no `before`), removed (no `after`) or edited. An edit keeps its key. */
export interface RecordChange<Subject extends string, Item> {
  readonly of: Subject;
  readonly before: Item | null;
  readonly after: Item | null;
}

/** The record as it is now or, if it was removed, as it was. */
export function recordOf<Item>({ before, after }: RecordChange<string, Item>): Item {
  return (after ?? before) as Item;
}

/** The unit that the domain decides, the store commits and the journal keeps. */
export type Change =
  | { readonly of: 'trainer'; readonly before: TrainerRecord; readonly after: TrainerRecord }
  | RecordChange<'species', SpeciesRecord>
  | RecordChange<'pokemon', Pokemon>
  | RecordChange<'history', HistoryEntry>
  | RecordChange<'checklist', SavedChecklist>
  | RecordChange<'wish', Wish>;

/** The command that a list of changes came from. */
export type Action =
  | 'SIGHT'
  | 'SIGHT_MANY'
  | 'CAPTURE'
  | 'MARK_SLOTS'
  | 'EVOLVE'
  | 'EDIT_POKEMON'
  | 'EDIT_MANY'
  | 'RELEASE'
  | 'RELEASE_MANY'
  | 'EDIT_SPECIES'
  | 'FORGET_SPECIES'
  | 'RENAME_TRAINER'
  | 'SAVE_CHECKLIST'
  | 'DELETE_CHECKLIST'
  | 'SET_WISH'
  | 'IMPORT'
  | 'TAKE_HISTORY'
  | 'POWER_OFF'
  | 'POWER_ON'
  | 'OFFER_TRADE'
  | 'ACCEPT_TRADE'
  | 'CANCEL_TRADE'
  | 'UNDO';
