import type { OfficialSpecies } from '../national-dex.js';
import type { Pokedex } from '../pokedex.js';
import { rankOf, type MadeUpSpecies, type Species } from '../species.js';
import { refuseContradiction, speciesMatcher, type SpeciesFilter } from './species-filter.js';
import { isInScope } from './species.js';

function inNumberOrder(
  official: readonly OfficialSpecies[],
  madeUp: readonly MadeUpSpecies[],
): readonly Species[] {
  if (madeUp.length === 0) return official;
  return [...official, ...madeUp].sort((a, b) => rankOf(a) - rankOf(b));
}

/** The narrowest index that holds every match. */
function candidates(pokedex: Pokedex, filter: SpeciesFilter): readonly Species[] {
  const { catalog, madeUp } = pokedex;
  const [type, region] = [filter.types?.[0], filter.region];
  if (type && !filter.includeForms) {
    return inNumberOrder(catalog.byType(type), madeUp.under(`type:${type}`));
  }
  if (region) return inNumberOrder(catalog.byRegion(region), madeUp.under(`region:${region}`));
  return inNumberOrder(catalog.all, madeUp.under('all'));
}

/** In number order. */
export function listSpecies(pokedex: Pokedex, filter: SpeciesFilter): Species[] {
  refuseContradiction(pokedex.catalog, filter);
  const matches = speciesMatcher(filter);
  return candidates(pokedex, filter).filter(
    (species) => matches(species) && isInScope(pokedex, species, filter.scope),
  );
}
