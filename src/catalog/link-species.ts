// Fields are copied one by one. Made with a spread, these objects would each get a shape of their
// own in V8, and reading them, which is most of what a query does, would be several times slower.
import type { Evolution, Form, OfficialSpecies } from '../domain/national-dex.js';
import type { CatalogFiles, FormData, SpeciesData } from './catalog-data.js';

class LinkedForm implements Form {
  readonly id;
  readonly name;
  readonly label;
  readonly fullLabel;
  readonly aliases;
  readonly kind;
  readonly generation;
  readonly types;
  readonly baseStats;
  readonly abilities;
  readonly height;
  readonly weight;
  readonly color;
  readonly media;
  readonly genderDifferences;
  readonly shinyLocked;
  readonly storable;
  storedAs: Form = this;
  changesFrom: Form | null = null;
  readonly evolvesFrom: Evolution[] = [];
  readonly evolvesInto: Evolution[] = [];

  constructor(
    readonly species: LinkedSpecies,
    data: FormData,
  ) {
    this.id = data.id;
    this.name = data.name;
    this.label = data.label;
    this.fullLabel = data.fullLabel;
    this.aliases = data.aliases;
    this.kind = data.kind;
    this.generation = data.generation;
    this.types = data.types;
    this.baseStats = data.baseStats;
    this.abilities = data.abilities;
    this.height = data.height;
    this.weight = data.weight;
    this.color = data.color;
    this.media = data.media;
    this.genderDifferences = data.genderDifferences;
    this.shinyLocked = data.shinyLocked;
    this.storable = data.storedAs === data.id;
  }
}

class LinkedSpecies implements OfficialSpecies {
  readonly official = true;
  readonly number;
  readonly name;
  readonly names;
  readonly otherNames;
  readonly types;
  readonly region;
  readonly generation;
  readonly legendary;
  readonly mythical;
  readonly genderRatio;
  readonly eggGroups;
  readonly forms: readonly LinkedForm[];
  readonly defaultForm: LinkedForm;
  evolvesFrom: LinkedSpecies | null = null;
  readonly evolvesInto: OfficialSpecies[] = [];

  constructor(data: SpeciesData) {
    this.number = data.number;
    this.name = data.names.EN;
    this.names = data.names;
    this.otherNames = data.otherNames;
    this.region = data.region;
    this.generation = data.generation;
    this.legendary = data.legendary;
    this.mythical = data.mythical;
    this.genderRatio = data.genderRatio;
    this.eggGroups = data.eggGroups;
    this.forms = data.forms.map((form) => new LinkedForm(this, form));
    const [defaultForm] = this.forms;
    if (!defaultForm) throw new Error(`The catalog has no form of ${this.name}.`);
    this.defaultForm = defaultForm;
    this.types = defaultForm.types;
  }
}

/** Turns the ids in the catalog's file into references, in both directions. */
export function linkSpecies(data: CatalogFiles['species']): OfficialSpecies[] {
  const all = data.species.map((species) => new LinkedSpecies(species));
  const forms = new Map(all.flatMap(({ forms }) => forms.map((form) => [form.id, form])));
  const formWith = (id: string): LinkedForm => {
    const form = forms.get(id);
    if (!form) throw new Error(`The catalog refers to ${id}, but lacks it.`);
    return form;
  };

  for (const { id, storedAs, changesFrom } of data.species.flatMap(({ forms }) => forms)) {
    formWith(id).storedAs = formWith(storedAs);
    if (changesFrom) formWith(id).changesFrom = formWith(changesFrom);
  }
  for (const step of data.evolutions) {
    const [from, into] = [formWith(step.from), formWith(step.into)];
    const evolution = { ...step, from, into };
    from.evolvesInto.push(evolution);
    into.evolvesFrom.push(evolution);
    into.species.evolvesFrom = from.species;
  }
  for (const species of all) species.evolvesFrom?.evolvesInto.push(species);
  return all;
}
