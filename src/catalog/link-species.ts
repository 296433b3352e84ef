import type { Evolution, Form, OfficialSpecies } from '../domain/national-dex.js';
import type { CatalogFiles, SpeciesData } from './catalog-data.js';

interface LinkedForm extends Form {
  readonly species: LinkedSpecies;
  readonly evolvesFrom: Evolution[];
  readonly evolvesInto: Evolution[];
}

interface LinkedSpecies extends OfficialSpecies {
  readonly forms: readonly LinkedForm[];
  evolvesFrom: OfficialSpecies | null;
  readonly evolvesInto: OfficialSpecies[];
}

function withForms({ forms, ...facts }: SpeciesData): LinkedSpecies {
  // A species and its forms point at each other, so the forms can only be added afterwards.
  const species = {
    ...facts,
    official: true,
    name: facts.names.EN,
    evolvesFrom: null,
    evolvesInto: [],
  } as unknown as LinkedSpecies;
  const linked = forms.map((form) => ({ ...form, species, evolvesFrom: [], evolvesInto: [] }));
  return Object.assign(species, { forms: linked, defaultForm: linked[0], types: forms[0]?.types });
}

/** Turns the ids in the catalog's file into references, in both directions. */
export function linkSpecies(data: CatalogFiles['species']): OfficialSpecies[] {
  const all = data.species.map(withForms);
  const forms = new Map(all.flatMap(({ forms }) => forms.map((form) => [form.id, form])));

  for (const step of data.evolutions) {
    const [from, into] = [forms.get(step.from), forms.get(step.into)];
    if (!from || !into) throw new Error(`The catalog lacks ${step.from} or ${step.into}.`);
    const evolution = { ...step, from, into };
    from.evolvesInto.push(evolution);
    into.evolvesFrom.push(evolution);
    into.species.evolvesFrom = from.species;
  }
  for (const species of all) {
    const parent = all[(species.evolvesFrom?.number ?? 0) - 1];
    parent?.evolvesInto.push(species);
  }
  return all;
}
