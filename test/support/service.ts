import { onTestFinished } from 'vitest';
import { loadCatalog } from '../../src/catalog/catalog.js';
import type { Pokedex } from '../../src/domain/pokedex.js';
import { PokedexService } from '../../src/service/pokedex-service.js';
import { SavedFiles } from '../../src/service/saved-files.js';
import { openDatabase } from '../../src/store/database/open-database.js';
import { Store } from '../../src/store/store.js';
import { freshDatabase } from './database.js';

function onError(error) {
  throw error;
}

/** A database for one test, and services over it that share nothing else, as instances would. */
export async function sharedDatabase() {
  const place = await freshDatabase();
  const database = await openDatabase({ ...place, onError });
  onTestFinished(() => database.close().then(place.remove));
  let instances = 0;
  return {
    prisma: database.prisma,
    newInstance() {
      const dataDir = `${place.dataDir}/instance-${++instances}`;
      const parts = {
        store: new Store(database),
        catalog: loadCatalog(),
        files: new SavedFiles(dataDir),
        onError,
      };
      return Object.assign(new PokedexService(parts), { dataDir });
    },
  };
}

/** All that a Pokédex holds, whatever the shape of its trees. */
export function contentsOf({ trainer, counters, species, madeUp, pokemon, history }: Pokedex) {
  return {
    trainer,
    counters,
    species: [...species.values()].map(({ record, pokemon }) => ({
      record,
      pokemon: [...pokemon.values()],
    })),
    madeUp: madeUp.under('all'),
    pokemon: [...pokemon.values()],
    sightings: [...history.SIGHTINGS.values()],
    captures: [...history.CAPTURES.values()],
  };
}
