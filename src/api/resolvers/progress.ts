import type { OfficialSpecies } from '../../domain/national-dex.js';
import { progressThrough, reachableByEvolving } from '../../domain/queries/progress.js';
import { isInScope } from '../../domain/queries/species.js';
import { POKEMON_TYPES, REGIONS } from '../../domain/vocabulary.js';
import type { ProgressResolvers } from '../generated/resolvers.js';
import { sortedListing } from '../listings.js';
import { pageOf } from '../paging.js';

export const Progress: ProgressResolvers = {
  overall: (pokedex) => progressThrough(pokedex, pokedex.catalog.all),
  byRegion: (pokedex) =>
    REGIONS.map((region) => ({
      region,
      counts: progressThrough(pokedex, pokedex.catalog.byRegion(region)),
    })),
  byType: (pokedex) =>
    POKEMON_TYPES.map((type) => ({
      type,
      counts: progressThrough(pokedex, pokedex.catalog.byType(type)),
    })),
  missing(pokedex, page) {
    const missing = pokedex.catalog.all.filter((species) => isInScope(pokedex, species, 'MISSING'));
    const numberOf = ({ number }: { number: number }): number => number;
    return pageOf(
      sortedListing<OfficialSpecies>(missing, {
        name: 'missing',
        direction: 'ASC',
        valueOf: numberOf,
        tieBreakOf: numberOf,
      }),
      page,
    );
  },
  reachable: (pokedex) => reachableByEvolving(pokedex),
};
