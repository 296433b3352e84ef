import { loadCatalog } from '../catalog.js';
import { loadGameDexes } from './game-dexes.js';
import type { Origin } from './pack.js';
import { detailsOf, genusOf, obtainableIn } from './species-details.js';
import { fromTables, loadBuiltIn } from './tables.js';
import { loadAbilities, loadItems, loadMoves, type Terms } from './terms.js';

export interface Coverage {
  readonly known: number;
  readonly total: number;
}

function share<Item>(items: readonly Item[], isKnown: (item: Item) => boolean): Coverage {
  return { known: items.filter(isKnown).length, total: items.length };
}

function translated<Entry extends { name: string }>(terms: Terms<Entry>): Coverage {
  return share(terms.all, (entry) => Object.keys(terms.translationsOf(entry)).length > 1);
}

/** What the tables in use cover, and where they came from. */
export const loadCoverage = fromTables((tables) => {
  const { all } = loadCatalog();
  const update: Origin | null = tables.update?.origin ?? null;
  return {
    builtIn: loadBuiltIn().origin.source,
    update,
    genus: share(all, (species) => genusOf(species, 'EN') !== null),
    flavorText: share(all, ({ number }) => tables.has(`flavorText/EN/${number}`)),
    catchRate: share(all, (species) => detailsOf(species).catchRate !== undefined),
    encounters: share(all, ({ number }) => tables.has(`encounters/${number}`)),
    obtainableIn: share(all, (species) => obtainableIn(species) !== null),
    moveNames: translated(loadMoves()),
    abilityNames: translated(loadAbilities()),
    itemNames: translated(loadItems()),
    dexes: loadGameDexes().all,
  };
});

export type CatalogStatus = ReturnType<typeof loadCoverage>;
