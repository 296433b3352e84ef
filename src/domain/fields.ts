// What a field may hold. The API and every file reader share these checks, so whatever one of them
// accepts can be written to a file and read back.
import { quote, refusal } from './errors.js';
import { figure, LIMITS } from './limits.js';
import type { Reason, ReasonField } from './reasons.js';
import { numberIn, type PokemonType } from './vocabulary.js';

const CONTROL_OR_LINE_BREAK = /[\p{Cc}\u2028\u2029]/u;

const CONTROL = /(?![\n\t])\p{Cc}/u;
const ISO_TIME = /^([1-9]\d{3}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/;

/** As a message names it, and as a reason does. */
type Subject = readonly [words: string, field?: ReasonField];

const SPECIES: Subject = ["A species' name", 'SPECIES'];
const TAG: Subject = ['A tag', 'TAGS'];

function refuse(
  [what, field]: Subject,
  expected: string,
  reason: Reason,
  shown = quote(reason.given ?? ''),
): never {
  throw refusal('BAD_USER_INPUT', `${what} must ${expected}, but got ${shown}.`, {
    field,
    ...reason,
  });
}

function checkText(
  what: Subject,
  given: string,
  longest: number,
  forbidden = CONTROL_OR_LINE_BREAK,
): string {
  const text = given.trim();
  // A character takes one or two UTF-16 units, so only some lengths need counting.
  if (text.length > longest && (text.length > 2 * longest || Array.from(text).length > longest)) {
    refuse(what, `be at most ${figure(longest)} characters long`, {
      kind: 'TOO_LONG',
      given: text,
      limit: longest,
    });
  }
  if (forbidden.test(text)) {
    const expected = forbidden.test('\n') ? 'control character or line break' : 'control character';
    refuse(what, `hold no ${expected}`, { kind: 'BAD_CHARACTER', given: text });
  }
  if (!text.isWellFormed())
    refuse(what, 'be valid Unicode', { kind: 'BAD_CHARACTER', given: text });
  return text;
}

function checkName(what: Subject, given: string): string {
  const name = checkText(what, given, LIMITS.nameLength);
  if (name === '') refuse(what, 'not be empty', { kind: 'EMPTY_NAME', given });
  if (name.includes(';'))
    refuse(what, 'hold no ";", which separates fields in files', {
      kind: 'BAD_CHARACTER',
      given: name,
      texts: [';'],
    });
  return name;
}

function checkWholeNumber(what: Subject, value: number, highest: number): number {
  if (!Number.isInteger(value) || value < 1 || value > highest) {
    const reason = { kind: 'OUT_OF_RANGE', given: String(value), limit: highest } as const;
    refuse(what, `be a whole number from 1 to ${figure(highest)}`, reason, reason.given);
  }
  return value;
}

export function checkTrainerName(name: string): string {
  return checkName(["A trainer's name", 'NAME'], name);
}

export function checkSpeciesName(given: string): string {
  const name = checkName(SPECIES, given);
  // Files give name and number in either order, and this is what tells them apart.
  if (numberIn(name) !== undefined)
    refuse(SPECIES, 'be more than a number', {
      kind: 'BAD_VALUE',
      given: name,
      texts: ['Pikachu'],
    });
  return name;
}

/** Null for a blank nickname. */
export function checkNickname(nickname: string | null | undefined): string | null {
  return nickname?.trim() ? checkName(['A nickname', 'NICKNAME'], nickname) : null;
}

/** Null for a blank description, and for the "-" that files hold in place of one. */
export function checkDescription(description: string | null | undefined): string | null {
  const text = checkText(
    ['A description', 'DESCRIPTION'],
    description ?? '',
    LIMITS.descriptionLength,
  );
  return text === '' || text === '-' ? null : text;
}

/** Null for blank notes. They may hold tabs and line breaks, which become "\n". */
export function checkNotes(notes: string | null | undefined): string | null {
  const text = (notes ?? '').replace(/\r\n?/g, '\n');
  return checkText(['Notes', 'NOTES'], text, LIMITS.descriptionLength, CONTROL) || null;
}

/** For a short text in the trainer's own words. The check gives null for a blank one. */
export function checkLabel(what: Subject): (text: string | null | undefined) => string | null {
  return (text) => checkText(what, text ?? '', LIMITS.nameLength) || null;
}

export const checkFormWords = checkLabel(["A form's name", 'FORM']);
export const checkDeviceName = checkLabel(["A device's name", 'NAME']);
export const checkGame = checkLabel(["A game's name", 'GAME']);

export function checkChecklistName(name: string): string {
  const what: Subject = ["A checklist's name", 'NAME'];
  return (
    checkLabel(what)(name) ?? refuse(what, 'not be empty', { kind: 'EMPTY_NAME', given: name })
  );
}

export const NO_TAGS: readonly string[] = [];

/** Without blank ones, and with each once, whatever its case. */
export function checkTags(given: readonly string[]): readonly string[] {
  if (given.length > LIMITS.tags)
    refuse(
      ['Tags', 'TAGS'],
      `be at most ${LIMITS.tags}`,
      { kind: 'TOO_MANY', limit: LIMITS.tags },
      figure(given.length),
    );
  const tags = new Map<string, string>();
  for (const tag of given.flatMap((text) => checkLabel(TAG)(text) ?? [])) {
    if (tag.includes(','))
      refuse(TAG, 'hold no ",", which separates tags in files', {
        kind: 'BAD_CHARACTER',
        given: tag,
        texts: [','],
      });
    if (!tags.has(tag.toLowerCase())) tags.set(tag.toLowerCase(), tag);
  }
  return tags.size > 0 ? [...tags.values()] : NO_TAGS;
}

/** In UTC, to the millisecond. A date alone is its midnight in UTC. */
export function checkTime(time: string | null | undefined): string | null {
  if (time == null) return null;
  const day = ISO_TIME.exec(time)?.[1];
  // Date takes 30 February for a day in March.
  const isRealDay = day !== undefined && (new Date(day).toJSON() as string | null)?.startsWith(day);
  const utc = isRealDay ? (new Date(time).toJSON() as string | null) : null;
  if (utc !== null && ISO_TIME.test(utc)) return utc;
  return refuse(['A time'], 'be like 2024-03-02 or 2024-03-02T10:15:00Z, with its offset', {
    kind: 'BAD_VALUE',
    given: time,
    texts: ['2024-03-02', '2024-03-02T10:15:00Z'],
  });
}

export function checkSpeciesNumber(number: number): number {
  return checkWholeNumber(['A species number', 'NUMBER'], number, LIMITS.speciesNumber);
}

export function checkLevel(level: number | null | undefined): number | null {
  return level == null ? null : checkWholeNumber(['A level', 'LEVEL'], level, LIMITS.level);
}

export function checkInviteDays(days: number): number {
  return checkWholeNumber(["An invite's days"], days, LIMITS.inviteDays);
}

/** Handles match in any case, so the result is in lower case. */
export function checkHandle(handle: string): string {
  if (!/^[\w-]{1,64}$/.test(handle)) {
    refuse(["A trainer's handle"], 'be 1 to 64 letters, digits, "_" or "-"', {
      kind: 'BAD_HANDLE',
      given: handle,
    });
  }
  return handle.toLowerCase();
}

export function checkTypes(types: readonly PokemonType[]): readonly PokemonType[] {
  if (types.length < 1 || types.length > 2 || types[0] === types[1]) {
    refuse(['The types', 'TYPES'], 'be one type or two different ones', {
      kind: 'BAD_VALUE',
      given: types.join(', '),
      texts: ['FIRE', 'FIRE/FLYING'],
    });
  }
  return types;
}

export function checkIdempotencyKey(key: string | null | undefined): void {
  if (key == null) return;
  const what: Subject = ['An idempotency key'];
  if (checkText(what, key, LIMITS.idempotencyKeyLength) !== key || key === '') {
    refuse(what, 'not be empty or padded', { kind: 'BAD_VALUE', given: key });
  }
}
