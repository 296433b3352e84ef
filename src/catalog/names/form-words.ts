// The words by which people name a form: "Alolan", "de Alola", "(Low Key Form)", "Mega X".
import type { Form, OfficialSpecies } from '../../domain/national-dex.js';
import { nameKey } from '../../domain/vocabulary.js';

/** For each word of the catalog's labels, the other words that people use for it. */
const SYNONYMS: Readonly<Record<string, string>> = {
  alola: 'alolan アローラ 알로라 阿罗拉 阿羅拉',
  galar: 'galarian ガラル 가라르 伽勒尔 伽勒爾',
  hisui: 'hisuian ヒスイ 히스이 洗翠',
  paldea: 'paldean パルデア 팔데아 帕底亚 帕底亞',
  mega: 'メガ 메가 超级 超級 мега',
  gmax: 'gigantamax gigamax gigadynamax キョダイマックス',
  primal: 'primigenio primo proto ゲンシ',
  f: 'female hembra femelle weiblich',
  m: 'male macho männlich',
  east: 'este',
  west: 'oeste',
  origin: 'origen',
  therian: 'totem',
  bloodmoon: 'blood',
};

/** Words that come with a form's name and say nothing of which form it is. */
const FILLER =
  'form forme forma de d di of the のすがた mode style breed pattern cloak sea flower trim size core ' +
  'plumage mask rider cap drive face family type variant regional moon sword shield';

const NO_FORM = new Set([
  'normal',
  'default',
  'base',
  'regular',
  'standard',
  'kantonian',
  'johtonian',
  'hoennian',
  'unovan',
  'kalosian',
]);

const canonical = new Map(
  Object.entries(SYNONYMS).flatMap(([word, others]) =>
    others.split(' ').map((other) => [nameKey(other), word]),
  ),
);
const filler = new Set(FILLER.split(' ').map(nameKey));

/** Words that some languages write joined to the species' name, as in "メガリザードンX". */
export const JOINED_PREFIXES = ['alola', 'galar', 'hisui', 'paldea', 'mega', 'gmax', 'primal']
  .flatMap((word) => [word, ...(SYNONYMS[word] ?? '').split(' ')].map(nameKey))
  .sort((a, b) => b.length - a.length);

/** The keys of a text's words. */
export function wordsOf(text: string): string[] {
  return text
    .normalize('NFKC')
    .replace(/\bg-max\b/gi, 'gmax')
    .replace(/[♀♂]/g, ' $& ')
    .split(/[^\p{L}\p{M}\p{N}♀♂]+/u)
    .filter((word) => word !== '')
    .map(nameKey);
}

/** Unown's two forms that are written as punctuation, which a key leaves out. */
export function marksIn(text: string): string[] {
  return [
    ...(/[?？]/.test(text) ? ['question'] : []),
    ...(/[!！]/.test(text) ? ['exclamation'] : []),
  ];
}

function formsWithWords(species: OfficialSpecies, words: readonly string[]): Form[] {
  const labelled = species.forms.map((form) => ({ form, label: wordsOf(form.label ?? '') }));
  const joined = words.join('');
  const exact = labelled.filter(
    ({ label }) =>
      label.join('') === joined ||
      (label.length === words.length && label.every((word) => words.includes(word))),
  );
  const partial = labelled.filter(({ label }) => words.every((word) => label.includes(word)));
  return (exact.length > 0 ? exact : partial).map(({ form }) => form);
}

/** The forms that the words can mean: the one with just these words, else all that have them. */
export function matchForms(species: OfficialSpecies, words: readonly string[]): Form[] {
  // "D" is filler in "Goupix d'Alola", but a form of Unown; so the words are tried as they are first.
  const translated = words.map((word) => canonical.get(word) ?? word);
  const telling = (some: readonly string[]): string[] => some.filter((word) => !filler.has(word));
  for (const attempt of [words, telling(words), translated, telling(translated)]) {
    const forms = attempt.length > 0 ? formsWithWords(species, attempt) : [];
    if (forms.length > 0) return forms;
  }
  const [word = '', other] = telling(words);
  const meansDefault = NO_FORM.has(word) || word === nameKey(species.region);
  return meansDefault && other === undefined ? [species.defaultForm] : [];
}
