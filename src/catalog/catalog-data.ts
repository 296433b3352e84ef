// The catalog as the build writes it. Its sources take a second to load; this takes milliseconds.
import type { PokemonType, Region } from '../domain/vocabulary.js';

export const CATALOG_FILE = new URL('../../dist/assets/catalog.json', import.meta.url);

export interface SpeciesData {
  readonly number: number;
  readonly name: string;
  readonly types: readonly PokemonType[];
  readonly region: Region;
  readonly evolvesFrom: number | null;
}

export interface CatalogData {
  /** In number order, from 1, with no gap. */
  readonly species: readonly SpeciesData[];
}
