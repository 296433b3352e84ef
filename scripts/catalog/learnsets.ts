import { Dex, type Species } from '@pkmn/sim';
import type { CatalogFiles } from '../../src/catalog/catalog-data.js';
import { LEARN_METHODS } from '../../src/catalog/learnsets.js';
import { LEVEL_UP_BY_FORM, LOST_ON_CHANGING_FORM } from './corrections.js';
import { formId, plain, required, SOURCE_FORMS } from './source.js';
import { idsWithSweets } from './sweets.js';

type Learnset = Readonly<Record<string, readonly string[]>>;

const FIRST_TWO_GENERATIONS = Dex.mod('gen2');

/** A form's own lists and those that it takes from its species, but not its earlier stages'. */
function sourceLearnsets(form: Species): Learnset[] {
  const own = Dex.species
    .getFullLearnset(Dex.toID(plain(form.isCosmeticForme ? form.baseSpecies : form.name)))
    .filter(({ species }) => species.num === form.num)
    .map(({ learnset }) => learnset);
  const early =
    form.gen <= 2 &&
    FIRST_TWO_GENERATIONS.species.getLearnsetData(Dex.toID(form.baseSpecies)).learnset;
  return early ? [...own, early] : own;
}

function isOtherFormsMove(form: Species, move: string): boolean {
  const learners = LEVEL_UP_BY_FORM[form.baseSpecies]?.[move];
  return learners !== undefined && !learners.includes(form.forme || form.baseForme);
}

function learnsetOf(form: Species): string {
  const codesByMove = new Map<string, Set<string>>();
  for (const [id, codes] of sourceLearnsets(form).flatMap((learnset) => Object.entries(learnset))) {
    const { name } = Dex.moves.get(id);
    const isOtherForms = isOtherFormsMove(form, name);
    if (isOtherForms && LOST_ON_CHANGING_FORM.includes(name)) continue;
    const known = codesByMove.get(name) ?? new Set();
    for (const code of codes) {
      required(
        Object.keys(LEARN_METHODS).find((letter) => letter === code[1]),
        `method for ${code}`,
      );
      // After an event's letter comes the source's own number for that event.
      if (code[1] !== 'L') known.add(code.slice(0, 2));
      else known.add(isOtherForms ? `${code.charAt(0)}R` : code);
    }
    codesByMove.set(name, known);
  }
  const moves = [...codesByMove]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([name, codes]) => `${name}=${[...codes].sort().reverse().join(' ')}|`);
  return `|${moves.join('')}`;
}

export function learnsetData(): CatalogFiles['learnsets'] {
  const shared = new Map<string, { forms: string[]; moves: string }>();
  for (const form of SOURCE_FORMS) {
    const moves = learnsetOf(form);
    const entry = shared.get(moves) ?? { forms: [], moves };
    entry.forms.push(...idsWithSweets(formId(form)));
    shared.set(moves, entry);
  }
  return [...shared.values()];
}
