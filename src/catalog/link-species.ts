// Fields are copied one by one. Made with a spread, these objects would each get a shape of their
// own in V8, and reading them, which is most of what a query does, would be several times slower.
import type { Evolution, Form, FormFacts, OfficialSpecies } from '../domain/national-dex.js';
import type { CatalogFiles, SpeciesData } from './catalog-data.js';

interface LinkedForm extends Form {
  readonly species: LinkedSpecies;
  readonly evolvesFrom: Evolution[];
  readonly evolvesInto: Evolution[];
}

function linkedForm(species: LinkedSpecies, facts: FormFacts): LinkedForm {
  return {
    id: facts.id,
    name: facts.name,
    label: facts.label,
    kind: facts.kind,
    generation: facts.generation,
    types: facts.types,
    baseStats: facts.baseStats,
    abilities: facts.abilities,
    height: facts.height,
    weight: facts.weight,
    color: facts.color,
    spriteId: facts.spriteId,
    species,
    evolvesFrom: [],
    evolvesInto: [],
  };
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
    this.forms = data.forms.map((facts) => linkedForm(this, facts));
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

  for (const step of data.evolutions) {
    const [from, into] = [forms.get(step.from), forms.get(step.into)];
    if (!from || !into) throw new Error(`The catalog lacks ${step.from} or ${step.into}.`);
    const evolution = { ...step, from, into };
    from.evolvesInto.push(evolution);
    into.evolvesFrom.push(evolution);
    into.species.evolvesFrom = from.species;
  }
  for (const species of all) species.evolvesFrom?.evolvesInto.push(species);
  return all;
}
