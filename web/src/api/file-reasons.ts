// Words what the server says of a file. Only the views that read files load this.
import { plural, t } from '@lingui/core/macro';
import type { ImportFormat, ReasonKind } from 'pokedex-server/client';
import { listOf } from '../words.js';
import { messageOf, reasonOf } from './errors.js';
import { fieldName } from './field-names.js';
import { formatName } from './format-names.js';
import { anyOf, found, GENERAL_WORDING, quoted, reasonText } from './reasons.js';
import type { Reason, Wording } from './reasons.js';

const MAX_QUOTED = 8;

export function quotedList(texts: readonly string[]): string {
  const shown = texts.slice(0, MAX_QUOTED).map(quoted);
  return texts.length > MAX_QUOTED ? `${shown.join(', ')}…` : listOf(shown);
}

function columnsIn({ columns }: Reason): string {
  return listOf(columns ?? []);
}

function formatsIn({ formats }: Reason): string[] {
  return (formats ?? []).map((format) => quoted(formatName(format)));
}

function expectedLayout({ formats }: Reason): string {
  const layouts: Partial<Record<ImportFormat, string>> = {
    POKEDEX_TXT: t`Expected E;name;number;description or P;nickname;level;S|N.`,
    SIGHTINGS_TXT: t`Expected number;species;description;nickname;level;S|N.`,
    EVOLUTIONS_TXT: t`Expected number;nickname;new number;new species;description.`,
    ENTRY_LIST: t`Expected a name, and then TYPE1/TYPE2 - REGION.`,
    SHOWDOWN: t`Expected a set that begins like “Pikachu @ Light Ball”.`,
  };
  return formats?.map((format) => layouts[format]).join(' ') ?? '';
}

const WORDING: Wording<ReasonKind> = {
  ...GENERAL_WORDING,

  // The whole file
  FILE_TOO_LARGE: ({ limit }) => [
    limit && t`The limit is ${limit}.`,
    t`The file is too large. Split it, or save a workbook as CSV.`,
  ],
  EXPORT_TOO_LARGE: ({ limit }) =>
    t`The export would pass ${limit} bytes. Clear the recent lists, or shorten the longest notes.`,
  EMPTY_FILE: (_, reason) => [t`The file holds nothing to import.`, expectedLayout(reason)],
  NOT_TEXT: () => t`The file is not text. Save it in UTF-8.`,
  BAD_ENCODING: ({ given }) => [
    given && found(given),
    t`Some text is garbled, or in another encoding. Save the file in UTF-8.`,
  ],
  DAMAGED_WORKBOOK: () => t`It is a damaged workbook, or an archive. Save it again, or unpack it.`,
  LOCKED_WORKBOOK: () => t`The workbook has a password. Save a copy without one.`,
  BAD_JSON: ({ given }) => [t`The file is not valid JSON.`, given && found(given)],
  CUT_OFF: () => [t`The file is not valid JSON.`, t`It may be cut off.`],
  NEWER_BACKUP: () => t`The backup needs a newer release of this program.`,
  UNKNOWN_FORMAT: ({ given }) =>
    t`The file begins with ${given}, and is in no known format. If it is in one, choose that.`,
  WRONG_FORMAT(_, reason) {
    const [chosen = '', other = ''] = formatsIn(reason);
    return t`You chose the format ${chosen}, but the file looks like ${other}.`;
  },
  AMBIGUOUS_FORMAT(_, reason) {
    const formats = anyOf(formatsIn(reason));
    return t`The format could be ${formats}. Choose one.`;
  },
  NOT_A_SNAPSHOT: () => t`This file is not a whole Pokédex, so it can only be merged.`,
  WOULD_EMPTY: () =>
    t`The file holds no species, so it would empty the Pokédex. To do that, choose its format.`,
  NO_TRAINER_NAME: () => t`No single line at the top is the trainer’s name, so yours stays.`,
  ONLY_A_NAME: ({ given }) =>
    t`The file holds only ${given}, which was read as the trainer’s name.`,
  COUNT_MISMATCH: ({ given, count }) => t`The count is ${given}, but the list has ${count}.`,
  MORE_PROBLEMS: () => t`There are more, which are not listed.`,

  // One line
  BAD_LAYOUT: ({ given }, reason) => [expectedLayout(reason), found(given)],
  NO_SPECIES_LINE: ({ line }) =>
    line
      ? t`This Pokémon has no species, as line ${line} cannot be read.`
      : t`This Pokémon has no E line above it.`,
  JOINED_LINES: ({ given }) =>
    t`A line break seems to be missing in ${given}. Add it, or put the description in quotes.`,
  OPEN_QUOTE: () => t`A quote (") opens in this row and is not closed. Close or remove it.`,
  TOO_MANY_CELLS: ({ given, limit }) =>
    t`The row has more than its ${limit} cells. Put quotes around a cell that holds ${given}.`,
  SPARE_COMMAS: ({ given }) =>
    t`The line has spare commas, and its nickname was read as ${given}. Put quotes around a field that holds one.`,
  AMBIGUOUS_NUMBER: ({ given }) =>
    t`${given} may hold thousands or decimals. Write only its digits.`,
  AMBIGUOUS_DATE: ({ given, texts: [reading] }) => [
    !!reading && t`${given} was read as ${reading}.`,
    t`${given} may have the day or the month first. Write dates like 2024-03-02.`,
  ],
  REPEATED: ({ given }) =>
    given ? t`${given} is used twice.` : t`An object in the file has the same key twice.`,
  REPEATED_DETAIL: ({ given, line }) =>
    t`The set of line ${line} has this already. Is a species missing above ${given}?`,
  REPEATED_SPECIES: ({ species }) => t`An earlier line describes ${species}, and was followed.`,
  NOT_MADE_UP: ({ given }) => t`${given} is official, so it takes no types or region.`,
  NO_SUCH_POKEMON({ given }, reason) {
    const number = reason.number ?? 0;
    return t`You have no #${number} called ${given}.`;
  },
  READ_AS({ given, species, texts }) {
    const reading = species || quotedList(texts);
    return t`${given} was read as ${reading}.`;
  },
  READ_BY_NUMBER: ({ given, species }) => t`${given} was read by its number, as ${species}.`,
  READ_BY_NAME: ({ given, species }) => t`Number ${given} was read by its name, as ${species}.`,
  READ_AS_MADE_UP({ given, species, others }) {
    const names = anyOf([species, ...others]);
    return t`With that number, ${given} is not ${names}, so it was read as a made-up species.`;
  },
  IMPOSSIBLE_GENDER: ({ species }) => t`${species} cannot have that gender.`,
  NOT_A_RECORD({ given, count }) {
    const more = count - 1;
    return [
      t`${given} tells of no Pokémon, and was ignored.`,
      more > 0 && plural(more, { one: 'So was # more line.', other: 'So were # more lines.' }),
    ];
  },
  OUTSIDE_COLUMN: ({ given }) => t`${given} is not in a column of species.`,
  EGG: () => t`An egg is not yet a Pokémon.`,
  EARLIER_SCAN: () => t`It is an earlier scan of a Pokémon that has its own row.`,

  // How a table was read
  NO_SPECIES_COLUMN: () => t`No column holds species’ names or national numbers.`,
  NO_HEADINGS: ({ line }) => t`There are no headings on line ${line}.`,
  BAD_CHOICE: () => t`Your choice does not fit this file. Take it back, or start afresh.`,
  COLUMN_USED(_, reason) {
    const column = columnsIn(reason);
    return t`Column ${column} was used. If that is wrong, choose another, or none.`;
  },
  COLUMN_UNUSED(_, reason) {
    const columns = columnsIn(reason);
    return t`There are also species in ${columns}, which were not read.`;
  },
  TITLE_SHINY: ({ given }) =>
    t`The Pokémon under ${given} were read as shiny. If they are not, say so under “More about this table”.`,
  TITLE_NOT_CAUGHT: ({ given }) => t`The rows under ${given} were left out.`,
  CROSS_NO_TICK(_, reason) {
    const column = columnsIn(reason);
    return t`Column ${column} holds only ✓ and x, so x was read as not caught.`;
  },
  ANY_TEXT_TICKS({ texts }, reason) {
    const [column, marks] = [columnsIn(reason), quotedList(texts)];
    return t`Any text in column ${column} was read as a tick, such as ${marks}.`;
  },
  NAMES_TICKED: () => t`Some names are ticked, so those with no mark were left out.`,
  ANOTHER_TABLE: () => t`Another table begins here, and was read by its own headings.`,
  SHEETS_UNREAD({ texts }) {
    const sheets = quotedList(texts);
    return t`There are also Pokémon in ${sheets}, which would be left out.`;
  },

  // Questions
  WHICH_SHEET: () => t`Several sheets hold Pokémon. Which are your collection?`,
  WHICH_TABLE: () =>
    t`Several tables list the same species. To import more than one, import each in turn.`,
  TABLE_IN_DOUBT: ({ line }) =>
    t`The table at line ${line} is unclear, and must be read alone. To read another, give the line of its headings.`,
  WHICH_NAMES(_, reason) {
    const columns = columnsIn(reason);
    return t`Columns ${columns} hold species. Which are your collection?`;
  },
  WHICH_TICKS(_, { columns }) {
    const column = anyOf(columns ?? []);
    return t`Does column ${column} tell which Pokémon you have?`;
  },
  WHICH_MARKS({ texts }, reason) {
    const [column, marks] = [columnsIn(reason), quotedList(texts)];
    return t`Column ${column} holds ${marks}. What counts as a tick?`;
  },
  WHICH_SHINY(_, reason) {
    const column = columnsIn(reason);
    return t`What does column ${column} say of shiny Pokémon?`;
  },
  TITLE_IN_DOUBT: ({ given }) => t`Do you have the Pokémon listed under ${given}?`,
  WHOLE_DEX: () =>
    t`The table lists species as a Pokédex does, and no column says which are caught. Colours are not read.`,
  ALL_SHINY({ texts }) {
    const words = quotedList(texts);
    return t`The file says ${words}. Are all these Pokémon shiny?`;
  },
  ALL_OF_FORM({ texts }) {
    const words = quotedList(texts);
    return t`The file says ${words}. Is that the form of these Pokémon?`;
  },
  ALL_IN_GAME({ texts }) {
    const words = quotedList(texts);
    return t`The file says ${words}. Is that the game that these Pokémon are in?`;
  },
  WHICH_COLUMN(_, { columns, field }) {
    const [column, name] = [anyOf(columns ?? []), quoted(fieldName(field ?? '') ?? '')];
    return t`Column ${column} was not used. Should it be read as ${name}?`;
  },
  ROWS_LEFT_OUT({ count, texts, line }) {
    const examples = quotedList(texts);
    return plural(count, {
      one: `Line ${line} seems to name a Pokémon, but was left out: ${examples}.`,
      other: `# rows seem to name Pokémon, but were left out. From line ${line}: ${examples}.`,
    });
  },
};

export function problemText(reason: Reason | null | undefined): string {
  return reasonText(reason, WORDING) ?? t`Something here is unclear.`;
}

/** For an import or export that was refused as a whole. */
export function fileErrorText(error: unknown): string | undefined {
  return error ? (reasonText(reasonOf(error), WORDING) ?? messageOf(error)) : undefined;
}
