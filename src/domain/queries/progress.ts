// Progress through the national Pokédex. It reads each species' holdings, and never the Pokémon.
import { stepsOpenTo, suitsGender } from '../evolution.js';
import { Holdings } from '../holdings.js';
import type { Evolution, Form, Gender, OfficialSpecies } from '../national-dex.js';
import type { Pokedex } from '../pokedex.js';
import type { Species } from '../species.js';
import { isInScope, registrationOf } from './species.js';

/** Counts of species, and of forms. */
export interface Progress {
  readonly total: number;
  readonly seen: number;
  readonly caught: number;
  readonly owned: number;
  readonly shiny: number;
  readonly totalForms: number;
  readonly ownedForms: number;
}

export function holdingsOf(pokedex: Pokedex, species: Species): Holdings {
  return registrationOf(pokedex, species)?.pokemon.holdings ?? Holdings.NONE;
}

function canBeKept({ kind }: Form): boolean {
  return kind !== 'MEGA' && kind !== 'BATTLE_ONLY';
}

export function progressThrough(pokedex: Pokedex, list: readonly OfficialSpecies[]): Progress {
  const progress = {
    total: list.length,
    seen: 0,
    caught: 0,
    owned: 0,
    shiny: 0,
    totalForms: 0,
    ownedForms: 0,
  };
  for (const species of list) {
    const registered = registrationOf(pokedex, species);
    const { kinds } = registered?.pokemon.holdings ?? Holdings.NONE;
    const forms = species.forms.filter(canBeKept);
    progress.seen += Number(registered !== undefined);
    progress.caught += Number(registered?.record.caught ?? false);
    progress.owned += Number(kinds.length > 0);
    progress.shiny += Number(kinds.some(({ shiny }) => shiny));
    progress.totalForms += forms.length;
    progress.ownedForms += forms.filter(({ id }) =>
      kinds.some(({ form }) => (form ?? species.defaultForm.id) === id),
    ).length;
  }
  return progress;
}

export interface Reachable {
  readonly species: OfficialSpecies;
  /** The species that the trainer owns. */
  readonly from: OfficialSpecies;
  readonly steps: readonly Evolution[];
}

/** Each way on from these first steps, with its last step. */
export function* evolutionPaths(
  first: readonly Evolution[],
  gender: Gender | null,
  before: readonly Evolution[] = [],
): Generator<{ steps: readonly Evolution[]; last: Evolution }, void> {
  for (const last of first.filter((step) => suitsGender(step, gender))) {
    const steps = [...before, last];
    yield { steps, last };
    yield* evolutionPaths(last.into.evolvesInto, gender, steps);
  }
}

/** The species never captured that something owned can evolve into, each by its shortest way. */
export function reachableByEvolving(pokedex: Pokedex): Reachable[] {
  const found = new Map<OfficialSpecies, Reachable>();
  for (const from of pokedex.catalog.all) {
    for (const holding of holdingsOf(pokedex, from).kinds) {
      const first = stepsOpenTo(pokedex, { ...holding, species: from.number });
      for (const { steps, last } of evolutionPaths(first, holding.gender)) {
        const { species } = last.into;
        const isShorter = steps.length < (found.get(species)?.steps.length ?? Infinity);
        if (isShorter && isInScope(pokedex, species, 'MISSING'))
          found.set(species, { species, from, steps });
      }
    }
  }
  return [...found.values()].sort((a, b) => a.species.number - b.species.number);
}
