import { distance } from 'fastest-levenshtein';
import type { OfficialSpecies } from '../../domain/national-dex.js';
import { nameKey } from '../../domain/vocabulary.js';
import { wordsOf } from './form-words.js';
import { MAX_NAME_LENGTH } from './name-index.js';

const MAX_EDITS_IN_A_TYPO = 2;
const MAX_SUGGESTIONS = 5;
const MIN_PREFIX_LENGTH = 3;
/** In these scripts a character is a word or a syllable, and one sets relatives' names apart. */
const SYLLABIC = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

interface Candidate {
  readonly key: string;
  readonly letters: number;
  readonly isEnglish: boolean;
  readonly species: OfficialSpecies;
}

interface Match extends Candidate {
  readonly edits: number;
}

/** Which letters a key holds, as 32 bits. An edit adds one at most, which rules most names out. */
function lettersOf(key: string): number {
  let letters = 0;
  for (let index = 0; index < key.length; index++) letters |= 1 << (key.charCodeAt(index) % 32);
  return letters;
}

function hasMoreBitsThan(bits: number, count: number): boolean {
  let rest = bits;
  for (let cleared = 0; cleared < count && rest !== 0; cleared++) rest &= rest - 1;
  return rest !== 0;
}

/** Two neighbours that changed places, or doubled letters typed once: two edits, but one typo. */
function isOneTypo(typed: string, key: string): boolean {
  if (typed === key.replace(/(.)\1/g, '$1')) return true;
  let at = 0;
  while (at < key.length && typed[at] === key[at]) at++;
  return typed === key.slice(0, at) + key.charAt(at + 1) + key.charAt(at) + key.slice(at + 2);
}

/** A longer name can take more typos. With ten languages, nonsense would be near something. */
function typosAllowed(typed: string, { key, isEnglish }: Candidate): number {
  const length = Math.max(typed.length, key.length);
  if (isEnglish && !key.startsWith(typed.charAt(0))) return length < 8 ? 1 : 2;
  if (isEnglish) return length < 7 ? 1 : length < 9 ? 2 : 3;
  return length < (/^[a-z]/.test(key) ? 6 : 3) ? 0 : length < 9 ? 1 : 2;
}

/** One edit turns many a short word into a name: "Mow", "Abby", "Arbor". */
function isSureTypo(typed: string, { key, edits, isEnglish }: Match): boolean {
  const typos = edits === 2 && isOneTypo(typed, key) ? 1 : edits;
  if (typos <= 1) return key.length >= 6 && typed.length >= (isEnglish ? 5 : 6);
  return key.length >= (isEnglish ? 8 : 9) && typed.length >= 7;
}

/** Finds the species whose names are close to what was typed. */
export class FuzzyNameIndex {
  /** By the length of the key. */
  readonly #candidates: Candidate[][] = [];
  readonly #english: Candidate[] = [];

  constructor(names: ReadonlyMap<string, OfficialSpecies>) {
    const englishKeys = new Set([...new Set(names.values())].map(({ name }) => nameKey(name)));
    for (const [key, species] of names) {
      const candidate = { key, letters: lettersOf(key), isEnglish: englishKeys.has(key), species };
      (this.#candidates[key.length] ??= []).push(candidate);
      if (candidate.isEnglish) this.#english.push(candidate);
    }
  }

  misspeltAs(name: string): OfficialSpecies[] {
    if (SYLLABIC.test(name)) return [];
    const typed = nameKey(name);
    const sure = this.#nearest(typed).filter((near) => isSureTypo(typed, near));
    return [...new Set(sure.map(({ species }) => species))];
  }

  isTypoOf(name: string, species: OfficialSpecies): boolean {
    return this.#nearest(nameKey(name)).some((near) => near.species === species);
  }

  suggest(name: string): OfficialSpecies[] {
    if (name.length > MAX_NAME_LENGTH) return [];
    const typed = nameKey(name);
    const whole = [...this.#typoMatches(typed), ...this.#prefixMatches(typed)];
    // In "alolan vulpx" or "shiny charzard", the species is one of the words.
    const found = whole.length > 0 ? whole : this.#wordMatches(wordsOf(name));
    const sameStart = ({ key }: Match): number => Number(key[0] === typed[0]);
    found.sort(
      (a, b) =>
        a.edits - b.edits ||
        Number(b.isEnglish) - Number(a.isEnglish) ||
        sameStart(b) - sameStart(a) ||
        a.species.number - b.species.number,
    );
    return [...new Set(found.map(({ species }) => species))].slice(0, MAX_SUGGESTIONS);
  }

  #nearest(typed: string): Match[] {
    // Any two Chinese characters are two edits from any other two.
    const near = this.#withinEdits(typed, MAX_EDITS_IN_A_TYPO).filter(
      ({ isEnglish, key, edits }) => isEnglish || 2 * edits < key.length,
    );
    const fewest = Math.min(...near.map(({ edits }) => edits));
    return near.filter(({ edits }) => edits === fewest);
  }

  #typoMatches(typed: string): Match[] {
    return this.#withinEdits(typed, typed.length < 7 ? 2 : 3)
      .map((near) =>
        near.edits === 2 && isOneTypo(typed, near.key) ? { ...near, edits: 1 } : near,
      )
      .filter((near) => near.edits <= typosAllowed(typed, near));
  }

  /** These rank after the names that are one typo away, and before those that are two. */
  #prefixMatches(typed: string): Match[] {
    if (typed.length < MIN_PREFIX_LENGTH) return [];
    return this.#english
      .filter(({ key }) => key.startsWith(typed))
      .map((candidate) => ({ ...candidate, edits: 1.5 }));
  }

  #wordMatches(words: readonly string[]): Match[] {
    if (words.length < 2 || words.length > 3) return [];
    return words
      .flatMap((word) => (word.length < 5 ? this.#withinEdits(word, 0) : this.#typoMatches(word)))
      .filter(({ edits, isEnglish }) => edits <= Number(isEnglish));
  }

  #withinEdits(typed: string, mostEdits: number): Match[] {
    const letters = lettersOf(typed);
    const near: Match[] = [];
    for (let length = typed.length - mostEdits; length <= typed.length + mostEdits; length++) {
      for (const candidate of this.#candidates[length] ?? []) {
        if (hasMoreBitsThan(letters & ~candidate.letters, mostEdits)) continue;
        if (hasMoreBitsThan(candidate.letters & ~letters, mostEdits)) continue;
        const edits = distance(typed, candidate.key);
        if (edits <= mostEdits) near.push({ ...candidate, edits });
      }
    }
    return near;
  }
}
