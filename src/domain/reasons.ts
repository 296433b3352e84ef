// A message as data, for a client to put into its own words. The schema says what each part means.
import type { ColumnField, ImportFormat } from './importing/codes.js';

type ReasonKind =
  | 'TOO_LONG'
  | 'BAD_CHARACTER'
  | 'EMPTY_NAME'
  | 'OUT_OF_RANGE'
  | 'BAD_VALUE'
  | 'BAD_HANDLE'
  | 'TOO_MANY'
  | 'UNKNOWN_SPECIES'
  | 'AMBIGUOUS_NAME'
  | 'UNKNOWN_FORM'
  | 'SPECIES_CONFLICT'
  | 'NO_SUCH_EVOLUTION'
  | 'UNKNOWN_CHECKLIST'
  | 'UNKNOWN_DEX'
  | 'UNKNOWN_SHARE_KEY'
  | 'UNKNOWN_INVITE'
  | 'UNKNOWN_SIGN_IN_LINK'
  | 'HANDLE_TAKEN'
  | 'TOO_MANY_DEVICES'
  | 'UNKNOWN_MEMBER'
  | 'OTHER_POWERED_OFF'
  | 'UNKNOWN_TRADE'
  | 'TRADE_CLOSED'
  | 'TRADE_CHANGED'
  | 'TOO_MANY_OFFERS'
  | 'NOT_OFFICIAL'
  | 'DATA_DIRECTORY'
  | 'FILE_TOO_LARGE'
  | 'EXPORT_TOO_LARGE'
  | 'EMPTY_FILE'
  | 'NOT_TEXT'
  | 'BAD_ENCODING'
  | 'DAMAGED_WORKBOOK'
  | 'LOCKED_WORKBOOK'
  | 'BAD_JSON'
  | 'CUT_OFF'
  | 'NEWER_BACKUP'
  | 'UNKNOWN_FORMAT'
  | 'WRONG_FORMAT'
  | 'AMBIGUOUS_FORMAT'
  | 'NOT_A_SNAPSHOT'
  | 'WOULD_EMPTY'
  | 'BAD_LAYOUT'
  | 'NO_SPECIES_LINE'
  | 'JOINED_LINES'
  | 'OPEN_QUOTE'
  | 'TOO_MANY_CELLS'
  | 'SPARE_COMMAS'
  | 'AMBIGUOUS_NUMBER'
  | 'AMBIGUOUS_DATE'
  | 'REPEATED'
  | 'REPEATED_DETAIL'
  | 'REPEATED_SPECIES'
  | 'NOT_MADE_UP'
  | 'NO_SUCH_POKEMON'
  | 'NOT_CAPTURED'
  | 'READ_AS'
  | 'READ_BY_NUMBER'
  | 'READ_BY_NAME'
  | 'READ_AS_MADE_UP'
  | 'IMPOSSIBLE_GENDER'
  | 'COUNT_MISMATCH'
  | 'NO_TRAINER_NAME'
  | 'ONLY_A_NAME'
  | 'NOT_A_RECORD'
  | 'OUTSIDE_COLUMN'
  | 'EGG'
  | 'EARLIER_SCAN'
  | 'NO_SPECIES_COLUMN'
  | 'NO_HEADINGS'
  | 'BAD_CHOICE'
  | 'COLUMN_USED'
  | 'COLUMN_UNUSED'
  | 'TITLE_SHINY'
  | 'TITLE_NOT_CAUGHT'
  | 'CROSS_NO_TICK'
  | 'ANY_TEXT_TICKS'
  | 'NAMES_TICKED'
  | 'ANOTHER_TABLE'
  | 'SHEETS_UNREAD'
  | 'MORE_PROBLEMS'
  | 'WHICH_SHEET'
  | 'WHICH_TABLE'
  | 'TABLE_IN_DOUBT'
  | 'WHICH_NAMES'
  | 'WHICH_TICKS'
  | 'WHICH_MARKS'
  | 'WHICH_SHINY'
  | 'TITLE_IN_DOUBT'
  | 'WHOLE_DEX'
  | 'ALL_SHINY'
  | 'ALL_OF_FORM'
  | 'ALL_IN_GAME'
  | 'WHICH_COLUMN'
  | 'ROWS_LEFT_OUT';

export type ReasonField =
  | ColumnField
  | 'NAME'
  | 'DESCRIPTION'
  | 'TYPES'
  | 'CHECKLISTS'
  | 'POKEMON'
  | 'BYTES'
  | 'LINES'
  | 'COLUMNS'
  | 'CELLS';

export interface Reason {
  readonly kind: ReasonKind;
  readonly field?: ReasonField;
  readonly place?: string;
  readonly line?: number | null;
  readonly given?: string;
  readonly texts?: readonly string[];
  readonly species?: readonly { number: number; name: string; official: boolean }[];
  readonly columns?: readonly string[];
  readonly formats?: readonly ImportFormat[];
  readonly limit?: number;
  readonly count?: number;
  readonly number?: number;
  readonly outcome?: 'LEFT_OUT' | 'VALUE_LEFT_OUT' | 'KEPT_AS_NOTE' | 'KEPT';
}

const MAX_LENGTH = 60;
const MAX_ITEMS = 100;

export function cutShort(text: string): string {
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
}

/** Small enough to send and store, whatever the file held. */
export function abridge(reason: Reason): Reason {
  const { given, texts, species, columns } = reason;
  const short = { ...reason };
  if (given) short.given = cutShort(given);
  if (texts) short.texts = texts.slice(0, MAX_ITEMS).map(cutShort);
  if (columns) short.columns = columns.slice(0, MAX_ITEMS);
  if (species)
    short.species = species.map(({ number, name, official }) => ({ number, name, official }));
  return short;
}
