import { PokedexError } from '../errors.js';
import type { OfficialSpecies } from '../national-dex.js';
import type { Pokedex, Registered } from '../pokedex.js';
import { rankOf, type MadeUpSpecies, type Species } from '../species.js';
import { nameKey, numberIn, type PokemonType, type Region } from '../vocabulary.js';

export type Scope = 'ALL' | 'SEEN' | 'CAUGHT' | 'MISSING';

export interface SpeciesFilter {
  /** A species must have all of them. */
  readonly types?: readonly PokemonType[] | null;
  readonly region?: Region | null;
  readonly scope: Scope;
}

/** The trainer's own side of a species. A made-up one may hold the number of an official one. */
export function registrationOf(pokedex: Pokedex, species: Species): Registered | undefined {
  const registered = pokedex.species.get(species.number);
  if (registered?.species.official !== species.official) return undefined;
  return species.official || registered.species.name === species.name ? registered : undefined;
}

export function isInScope(pokedex: Pokedex, species: Species, scope: Scope): boolean {
  if (scope === 'ALL') return true;
  const record = registrationOf(pokedex, species)?.record;
  if (scope === 'SEEN') return record !== undefined;
  return (record?.caught ?? false) === (scope === 'CAUGHT');
}

/** What a name, or a number written as text, can mean: the official species first. */
export function speciesCalled(pokedex: Pokedex, term: string): Species[] {
  const number = numberIn(term);
  const found =
    number === undefined
      ? [pokedex.catalog.byName(term), ...pokedex.madeUp.under(`name:${nameKey(term)}`)]
      : [pokedex.catalog.byNumber(number), pokedex.species.get(number)?.species];
  return [...new Set(found)].filter((species) => species !== undefined);
}

export function findSpecies(
  pokedex: Pokedex,
  { number, name }: { readonly number?: number | null; readonly name?: string | null },
): Species | undefined {
  if (name != null) {
    return speciesCalled(pokedex, name).find((found) => number == null || found.number === number);
  }
  if (number == null) {
    throw new PokedexError('BAD_USER_INPUT', 'Expected a number or a name, but got neither.');
  }
  return pokedex.species.get(number)?.species ?? pokedex.catalog.byNumber(number);
}

function inNumberOrder(
  official: readonly OfficialSpecies[],
  madeUp: readonly MadeUpSpecies[],
): readonly Species[] {
  if (madeUp.length === 0) return official;
  return [...official, ...madeUp].sort((a, b) => rankOf(a) - rankOf(b));
}

/** The narrowest index that holds every match. */
function candidates({ catalog, madeUp }: Pokedex, filter: SpeciesFilter): readonly Species[] {
  const [type, region] = [filter.types?.[0], filter.region];
  if (type) return inNumberOrder(catalog.byType(type), madeUp.under(`type:${type}`));
  if (region) return inNumberOrder(catalog.byRegion(region), madeUp.under(`region:${region}`));
  return inNumberOrder(catalog.all, madeUp.under('all'));
}

export function listSpecies(pokedex: Pokedex, filter: SpeciesFilter): Species[] {
  const { types, region, scope } = filter;
  return candidates(pokedex, filter).filter(
    (species) =>
      (!types || types.every((type) => species.types.includes(type))) &&
      (!region || species.region === region) &&
      isInScope(pokedex, species, scope),
  );
}
