import { openDatabase } from '../store/database/open-database.js';
import type { PokedexService } from './pokedex-service.js';

export { DatabaseOpenError } from '../store/database/open-error.js';
export type { PokedexService };

export interface ServiceOptions {
  readonly dataDir: string;
  /** PostgreSQL. Default: the embedded database in the data directory. */
  readonly databaseUrl?: string | undefined;
  /** The memory that loaded Pokédexes may take. Default: 256. */
  readonly cacheMegabytes?: number | undefined;
  /** Hears of faults that no request is waiting for. */
  readonly onError: (error: Error) => void;
}

/** The embedded database starts in a thread of its own, so the rest is loaded meanwhile. */
export async function openService(options: ServiceOptions): Promise<PokedexService> {
  const opening = openDatabase(options);
  try {
    const [database, catalog, { Store }, { PokedexService }, { SavedFiles }] = await Promise.all([
      opening,
      import('../catalog/catalog.js').then(({ loadCatalog }) => loadCatalog()),
      import('../store/store.js'),
      import('./pokedex-service.js'),
      import('./saved-files.js'),
    ]);
    return new PokedexService({
      catalog,
      store: new Store(database),
      files: new SavedFiles(options.dataDir),
      onError: options.onError,
      cacheMegabytes: options.cacheMegabytes,
    });
  } catch (error) {
    await (await opening).close();
    throw error;
  }
}
