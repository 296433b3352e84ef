// What collectors ask of a form: whether a box keeps it, can it be shiny, do its genders differ.
import { readFileSync } from 'node:fs';
import type { Species } from '@pkmn/sim';
import type { FormData } from '../../src/catalog/catalog-data.js';
import { nameKey } from '../../src/domain/vocabulary.js';
import { COLLECTING_CORRECTIONS, COLLECTING_IDS } from './corrections.js';
import { changesFrom, formId, required, sourceFormsOf } from './source.js';

export type CollectingFacts = Pick<FormData, 'storedAs' | 'shinyLocked' | 'genderDifferences'>;

interface Entry {
  readonly id: string;
  readonly dexNum: number;
  readonly isFemaleForm: boolean;
  readonly shinyReleased: boolean;
  readonly storableIn: readonly string[];
}

const FILE = new URL(import.meta.resolve('@supeffective/dataset/data/pokemon.min.json'));

/** None of the package's code is run. Its entries with no number only hold a place. */
const ENTRIES = new Map(
  (JSON.parse(readFileSync(FILE, 'utf8')) as Entry[])
    .filter(({ dexNum }) => dexNum > 0)
    .map((entry) => [nameKey(entry.id), entry]),
);

function entryOf(form: Species): Entry | undefined {
  return ENTRIES.get(nameKey(COLLECTING_IDS[formId(form)] ?? formId(form)));
}

/** The source lacks the newest species, and the forms that cannot leave their own game. */
function isStorable(form: Species): boolean {
  const corrected = COLLECTING_CORRECTIONS[formId(form)]?.storable;
  return corrected ?? entryOf(form)?.storableIn.includes('home') ?? !form.forme;
}

/** The form that it goes back to, or else the one that it is a variant of. */
function storedAs(form: Species, base: Species): Species {
  if (isStorable(form)) return form;
  const usual = changesFrom(form);
  if (usual) return storedAs(usual, base);
  const storable = sourceFormsOf(base).filter(isStorable);
  const nearest = storable.findLast((other) => form.name.startsWith(`${other.name}-`));
  return required(nearest ?? storable[0], `storable form of ${base.name}`);
}

function isShinyLocked(form: Species): boolean | null {
  const corrected = COLLECTING_CORRECTIONS[formId(form)]?.shinyLocked;
  if (corrected !== undefined) return corrected;
  // A Pokémon that changes form stays shiny.
  const usual = changesFrom(form);
  if (usual) return isShinyLocked(usual);
  const entry = entryOf(form);
  return entry ? !entry.shinyReleased : null;
}

/** Meowstic's female is a form of its own, and so no difference within the male's. */
function hasGenderDifferences(form: Species): boolean {
  const corrected = COLLECTING_CORRECTIONS[formId(form)]?.genderDifferences;
  return corrected ?? (!form.gender && ENTRIES.get(`${form.id}f`)?.isFemaleForm === true);
}

export function collectingFacts(form: Species, base: Species): CollectingFacts {
  return {
    storedAs: formId(storedAs(form, base)),
    shinyLocked: isShinyLocked(form),
    genderDifferences: hasGenderDifferences(form),
  };
}
