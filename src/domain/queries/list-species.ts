import type { OfficialSpecies } from '../national-dex.js';
import type { Pokedex } from '../pokedex.js';
import { rankOf, type MadeUpSpecies, type Species } from '../species.js';
import type { PokemonType, Region } from '../vocabulary.js';
import { refuseContradiction, speciesMatcher, type SpeciesFilter } from './species-filter.js';
import { isInScope, type Scope } from './species.js';

/** Every list here is in number order. */
function merged(
  pokedex: Pokedex,
  official: readonly OfficialSpecies[],
  madeUp: readonly MadeUpSpecies[],
  scope: Scope,
): readonly Species[] {
  const all =
    madeUp.length === 0 ? official : [...official, ...madeUp].sort((a, b) => rankOf(a) - rankOf(b));
  return scope === 'ALL' ? all : all.filter((species) => isInScope(pokedex, species, scope));
}

export function speciesOfType(
  pokedex: Pokedex,
  type: PokemonType,
  scope: Scope,
): readonly Species[] {
  return merged(pokedex, pokedex.catalog.byType(type), pokedex.madeUp.under(`type:${type}`), scope);
}

export function speciesOfRegion(
  pokedex: Pokedex,
  region: Region,
  scope: Scope,
): readonly Species[] {
  return merged(
    pokedex,
    pokedex.catalog.byRegion(region),
    pokedex.madeUp.under(`region:${region}`),
    scope,
  );
}

/** The narrowest index that holds every match. */
function candidates(
  pokedex: Pokedex,
  { types, region, includeForms, scope }: SpeciesFilter,
): readonly Species[] {
  if (types?.[0] && !includeForms) return speciesOfType(pokedex, types[0], scope);
  if (region) return speciesOfRegion(pokedex, region, scope);
  return merged(pokedex, pokedex.catalog.all, pokedex.madeUp.under('all'), scope);
}

export function listSpecies(pokedex: Pokedex, filter: SpeciesFilter): Species[] {
  refuseContradiction(pokedex.catalog, filter);
  return candidates(pokedex, filter).filter(speciesMatcher(filter));
}
