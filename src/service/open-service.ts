import { loadCatalog } from '../catalog/catalog.js';
import { openDatabase } from '../store/database/open-database.js';
import { Store } from '../store/store.js';
import { PokedexService } from './pokedex-service.js';
import { SavedFiles } from './saved-files.js';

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

export async function openService(options: ServiceOptions): Promise<PokedexService> {
  return new PokedexService({
    catalog: loadCatalog(),
    store: new Store(await openDatabase(options)),
    files: new SavedFiles(options.dataDir),
    onError: options.onError,
    cacheMegabytes: options.cacheMegabytes,
  });
}
