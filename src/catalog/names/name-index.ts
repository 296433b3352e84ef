import type { Named, OfficialSpecies } from '../../domain/national-dex.js';
import { nameKey } from '../../domain/vocabulary.js';
import { JOINED_PREFIXES, marksIn, matchForms, wordsOf } from './form-words.js';

/** Well above any name, so that a long text is turned down before any work is done on it. */
export const LONGEST_NAME = 100;
const MOST_WORDS = 8;

/** Nidoran's sign is part of its name, and people spell it out. */
const SIGNS: Readonly<Record<string, readonly string[]>> = {
  '♀': ['female', 'hembra'],
  '♂': ['male', 'macho'],
};

function spellings(species: OfficialSpecies): string[] {
  const [stem, sign] = [species.name.slice(0, -1), species.name.slice(-1)];
  const speltOut = (SIGNS[sign] ?? []).flatMap((word) => [stem + word, word + stem]);
  return [...Object.values(species.names), ...speltOut];
}

/** Finds species and forms by their exact names, in any language and any spelling. */
export class NameIndex {
  /** Every name of every species, by key. */
  readonly species = new Map<string, OfficialSpecies>();
  readonly #forms = new Map<string, Named>();

  constructor(all: readonly OfficialSpecies[]) {
    for (const species of all) {
      for (const name of new Set(spellings(species))) this.species.set(nameKey(name), species);
      for (const form of species.forms.slice(1)) {
        this.#forms.set(nameKey(form.name), { species, forms: [form] });
      }
    }
  }

  identify(name: string): Named | undefined {
    if (name.length > LONGEST_NAME) return undefined;
    const key = nameKey(name);
    const species = this.species.get(key);
    if (species) return { species, forms: matchForms(species, marksIn(name)) };
    return this.#forms.get(key) ?? this.#inWords(wordsOf(name)) ?? this.#joined(key);
  }

  /** Some of the words in a row are the species, and all the others its form. */
  #inWords(words: readonly string[]): Named | undefined {
    if (words.length > MOST_WORDS) return undefined;
    for (let length = words.length - 1; length > 0; length--) {
      for (let start = 0; start + length <= words.length; start++) {
        const named = this.#named(
          words.slice(start, start + length).join(''),
          words.toSpliced(start, length),
        );
        if (named) return named;
      }
    }
    return undefined;
  }

  /** A form's word, the species and maybe a letter, with no spaces: "megacharizardx". */
  #joined(key: string): Named | undefined {
    for (const prefix of JOINED_PREFIXES.filter((word) => key.startsWith(word))) {
      const rest = key.slice(prefix.length);
      const named =
        this.#named(rest, [prefix]) ?? this.#named(rest.slice(0, -1), [prefix, rest.slice(-1)]);
      if (named) return named;
    }
    return undefined;
  }

  #named(speciesKey: string, formWords: readonly string[]): Named | undefined {
    const species = this.species.get(speciesKey);
    const forms = species ? matchForms(species, formWords) : [];
    return species && forms.length > 0 ? { species, forms } : undefined;
  }
}
