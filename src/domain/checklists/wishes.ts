import type { NationalDex } from '../national-dex.js';
import type { Form, OfficialSpecies } from '../official-species.js';
import type { Pausable } from '../pausable.js';
import { wishesFor, type Pokedex } from '../pokedex.js';
import type { Appearance } from '../pokemon-list.js';
import { holdingsOf } from '../queries/progress.js';
import { registrationOf } from '../queries/species.js';
import { ANY_FORM, type Pokemon, type Wish } from '../records.js';
import { presumedForm } from './slots.js';

export function wishedSpecies({ catalog }: Pokedex, wish: Wish): OfficialSpecies {
  const species = catalog.byNumber(wish.species);
  if (!species) throw new Error(`The catalog has no species #${wish.species}.`);
  return species;
}

/** Undefined where any will do. */
export function wishedForm({ catalog }: Pokedex, { form }: Wish): Form | undefined {
  return catalog.formById(form);
}

function countsAs(form: Form, id: string): boolean {
  return form.id === id || form.storedAs.id === id;
}

/**
 * Each way that a Pokémon of that form and gender may be recorded, for a search of the database.
 * Undefined if any will do. One of unknown gender counts as the male, as in a checklist.
 */
export function appearancesOf(
  catalog: NationalDex,
  species: OfficialSpecies,
  wanted: Appearance,
): Appearance[] | undefined {
  if (wanted.form === null && wanted.gender === null) return undefined;
  const genders = ([null, 'MALE', 'FEMALE', 'GENDERLESS'] as const).filter(
    (gender) =>
      !wanted.gender || wanted.gender === (gender ?? (species.genderRatio ? 'MALE' : 'GENDERLESS')),
  );
  return [null, ...species.forms.map(({ id }) => id)]
    .flatMap((form) => genders.map((gender) => ({ form, gender })))
    .filter(
      (it) => wanted.form === null || countsAs(presumedForm(catalog, species, it), wanted.form),
    );
}

/** For one of the wish's species. A plain wish is met by a shiny one too. */
function meets(
  pokedex: Pokedex,
  wish: Wish,
  pokemon: Pick<Pokemon, 'form' | 'gender' | 'shiny'>,
): boolean {
  if (wish.shiny && !pokemon.shiny) return false;
  if (wish.form === ANY_FORM) return true;
  return countsAs(presumedForm(pokedex.catalog, wishedSpecies(pokedex, wish), pokemon), wish.form);
}

export function isMet(pokedex: Pokedex, wish: Wish): boolean {
  const { kinds } = holdingsOf(pokedex, wishedSpecies(pokedex, wish));
  return kinds.some((holding) => meets(pokedex, wish, holding));
}

/** Tells which of another's Pokémon of a species are wanted. Undefined if none can be. */
export type Wants = (species: OfficialSpecies) => ((pokemon: Pokemon) => boolean) | undefined;

export function wishesOf(pokedex: Pokedex): Wants {
  return ({ number }) => {
    const wishes = wishesFor(pokedex, number);
    if (wishes.length === 0) return undefined;
    return (pokemon) => wishes.some((wish) => meets(pokedex, wish, pokemon));
  };
}

/** The captured Pokémon of official species that are for trade and wanted, in number order. */
export function* offers(giver: Pokedex, wants: Wants): Pausable<Pokemon[]> {
  const found: Pokemon[] = [];
  for (const species of giver.catalog.all) {
    const list = registrationOf(giver, species)?.pokemon;
    if (!list?.holdings.count(({ forTrade }) => forTrade)) continue;
    const isWanted = wants(species);
    if (!isWanted) continue;
    for (const pokemon of list.values()) {
      yield;
      if (pokemon.captured && pokemon.forTrade && isWanted(pokemon)) found.push(pokemon);
    }
  }
  return found;
}
