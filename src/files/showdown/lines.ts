// The kinds of line in a team paste. @pkmn/sets reads these too, but tells no line numbers.
import type { Gender } from '../../domain/national-dex.js';

/** Far above a nickname, a species and an item. */
const LONGEST_LINE = 1_000;
const KEYS =
  /^(ability|trait|level|shiny|evs|ivs|dvs|tera type|happiness|friendship|pok[eé] ?ball|ball|hidden power|dynamax level|gigantamax|nature)$/;
/** PKHeX writes a set in its user's language. These are the Spanish keys that we need or expect. */
const TRANSLATED_KEYS = new Map([
  ['habilidad', 'ability'],
  ['nivel', 'level'],
  ['variocolor', 'shiny'],
  ['naturaleza', 'nature'],
]);
/** A nature, an ability or item on a line of its own, or a PKHeX command such as ".Version=44". */
const DETAIL = /^\w+ nature\b|^naturaleza |^\[[^\]]*\]\s*(@|$)|^@|^\.\w+=/i;

export interface SetLine {
  readonly kind: 'set';
  readonly species: string;
  readonly nickname: string | null;
  /** Nickname and species as written, for a name such as "Vulpix (Alola)". */
  readonly whole: string;
  readonly gender: Gender | null;
  readonly hasItem: boolean;
}

export type PasteLine =
  | SetLine
  | { readonly kind: 'attribute'; readonly key: string; readonly value: string }
  | { readonly kind: 'blank' | 'team' | 'move' | 'detail' };

export function genderOfLetter(letter = ''): Gender | null {
  return /^m$/i.test(letter) ? 'MALE' : /^f$/i.test(letter) ? 'FEMALE' : null;
}

/** `Nickname (Species) (F) @ Item`, of which only the species is needed. */
function readSetLine(line: string): SetLine {
  const text = line.replace(/\((no item|none)\)$/i, '$1');
  // A nickname may hold an "@", but an item holds no ")".
  const at = text.lastIndexOf('@');
  const hasItem = at > 0 && !text.includes(')', at);
  const named = hasItem ? text.slice(0, at).trim() : text;
  const letter = /\(([MF])\)$/i.exec(named)?.[1];
  const whole = letter ? named.slice(0, -'(M)'.length).trim() : named;
  const open = whole.endsWith(')') ? whole.lastIndexOf('(') : -1;
  return {
    kind: 'set',
    species: open === -1 ? whole : whole.slice(open + 1, -1).trim(),
    nickname: open === -1 ? null : whole.slice(0, open),
    whole,
    gender: genderOfLetter(letter),
    hasItem,
  };
}

/** Whatever is of no other kind is taken to begin a set. */
export function readPasteLine(line: string, isSpecies: (name: string) => boolean): PasteLine {
  const text = line.trim().slice(0, LONGEST_LINE);
  if (text === '') return { kind: 'blank' };
  const set = readSetLine(text);
  // A nickname may look like any other kind of line.
  if (set.nickname !== null && isSpecies(set.species)) return set;
  if (/^===.*===$|^-{3,}$/.test(text)) return { kind: 'team' };
  if (/^[-~–—•]/.test(text)) return { kind: 'move' };
  if (/^shiny$/i.test(text)) return { kind: 'attribute', key: 'shiny', value: 'Yes' };
  const colon = text.indexOf(':');
  const written = text.slice(0, Math.max(colon, 0)).trim().toLowerCase();
  const key = TRANSLATED_KEYS.get(written) ?? written;
  if (KEYS.test(key)) return { kind: 'attribute', key, value: text.slice(colon + 1).trim() };
  return DETAIL.test(text) ? { kind: 'detail' } : set;
}
