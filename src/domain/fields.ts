// What a field may hold. The API and every file reader share these checks, so whatever one of them
// accepts can be written to a file and read back.
import { PokedexError, quote } from './errors.js';
import { figure, LIMITS } from './limits.js';
import { numberIn, type PokemonType } from './vocabulary.js';

const CONTROL_OR_LINE_BREAK = /[\p{Cc}\u2028\u2029]/u;

const CONTROL = /(?![\n\t])\p{Cc}/u;
const ISO_TIME = /^([1-9]\d{3}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/;

function refuse(what: string, expected: string, given: string): never {
  throw new PokedexError('BAD_USER_INPUT', `${what} must ${expected}, but got ${given}.`);
}

function checkText(
  what: string,
  given: string,
  longest: number,
  forbidden = CONTROL_OR_LINE_BREAK,
): string {
  const text = given.trim();
  // A character takes one or two UTF-16 units, so only some lengths need counting.
  if (text.length > longest && (text.length > 2 * longest || Array.from(text).length > longest)) {
    refuse(what, `be at most ${figure(longest)} characters long`, quote(text));
  }
  if (forbidden.test(text)) {
    const expected = forbidden.test('\n') ? 'control character or line break' : 'control character';
    refuse(what, `hold no ${expected}`, quote(text));
  }
  if (!text.isWellFormed()) refuse(what, 'be valid Unicode', quote(text));
  return text;
}

function checkName(what: string, given: string): string {
  const name = checkText(what, given, LIMITS.nameLength);
  if (name === '') refuse(what, 'not be empty', quote(given));
  if (name.includes(';')) refuse(what, 'hold no ";", which separates fields in files', quote(name));
  return name;
}

function checkWholeNumber(what: string, value: number, highest: number): number {
  if (!Number.isInteger(value) || value < 1 || value > highest) {
    refuse(what, `be a whole number from 1 to ${figure(highest)}`, String(value));
  }
  return value;
}

export function checkTrainerName(name: string): string {
  return checkName("A trainer's name", name);
}

export function checkSpeciesName(given: string): string {
  const name = checkName("A species' name", given);
  // Files give name and number in either order, and this is what tells them apart.
  if (numberIn(name) !== undefined) refuse("A species' name", 'be more than a number', quote(name));
  return name;
}

/** Null for a blank nickname. */
export function checkNickname(nickname: string | null | undefined): string | null {
  return nickname?.trim() ? checkName('A nickname', nickname) : null;
}

/** Null for a blank description, and for the "-" that files hold in place of one. */
export function checkDescription(description: string | null | undefined): string | null {
  const text = checkText('A description', description ?? '', LIMITS.descriptionLength);
  return text === '' || text === '-' ? null : text;
}

/** Null for blank notes. They may hold tabs and line breaks, which become "\n". */
export function checkNotes(notes: string | null | undefined): string | null {
  const text = (notes ?? '').replace(/\r\n?/g, '\n');
  return checkText('Notes', text, LIMITS.descriptionLength, CONTROL) || null;
}

/** For a short text in the trainer's own words. The check gives null for a blank one. */
export function checkLabel(what: string): (text: string | null | undefined) => string | null {
  return (text) => checkText(what, text ?? '', LIMITS.nameLength) || null;
}

export const checkGame = checkLabel("A game's name");

export function checkChecklistName(name: string): string {
  const what = "A checklist's name";
  return checkLabel(what)(name) ?? refuse(what, 'not be empty', quote(name));
}

export const NO_TAGS: readonly string[] = [];

/** Without blank ones, and with each once, whatever its case. */
export function checkTags(given: readonly string[]): readonly string[] {
  if (given.length > LIMITS.tags) refuse('Tags', `be at most ${LIMITS.tags}`, figure(given.length));
  const tags = new Map<string, string>();
  for (const tag of given.flatMap((text) => checkLabel('A tag')(text) ?? [])) {
    if (tag.includes(','))
      refuse('A tag', 'hold no ",", which separates tags in files', quote(tag));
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
  return refuse(
    'A time',
    'be like 2024-03-02 or 2024-03-02T10:15:00Z, with its offset',
    quote(time),
  );
}

export function checkSpeciesNumber(number: number): number {
  return checkWholeNumber('A species number', number, LIMITS.speciesNumber);
}

export function checkLevel(level: number | null | undefined): number | null {
  return level == null ? null : checkWholeNumber('A level', level, LIMITS.level);
}

/** Handles match in any case, so the result is in lower case. */
export function checkHandle(handle: string): string {
  if (!/^[\w-]{1,64}$/.test(handle)) {
    refuse("A trainer's handle", 'be 1 to 64 letters, digits, "_" or "-"', quote(handle));
  }
  return handle.toLowerCase();
}

export function checkTypes(types: readonly PokemonType[]): readonly PokemonType[] {
  if (types.length < 1 || types.length > 2 || types[0] === types[1]) {
    refuse('The types', 'be one type or two different ones', quote(types.join(', ')));
  }
  return types;
}

export function checkIdempotencyKey(key: string | null | undefined): void {
  if (key == null) return;
  const what = 'An idempotency key';
  if (checkText(what, key, LIMITS.idempotencyKeyLength) !== key || key === '') {
    refuse(what, 'not be empty or padded', quote(key));
  }
}
