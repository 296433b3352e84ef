import { readFileSync } from 'node:fs';
import { distance } from 'fastest-levenshtein';
import type { NationalDex, OfficialSpecies } from '../domain/national-dex.js';
import {
  nameKey,
  POKEMON_TYPES,
  REGIONS,
  type PokemonType,
  type Region,
} from '../domain/vocabulary.js';
import { CATALOG_FILE, type CatalogData } from './catalog-data.js';

const MOST_EDITS_IN_A_TYPO = 2;

interface LinkedSpecies extends OfficialSpecies {
  evolvesFrom: OfficialSpecies | null;
  readonly evolvesInto: OfficialSpecies[];
}

function link(data: CatalogData): OfficialSpecies[] {
  const all = data.species.map((species): LinkedSpecies => ({
    ...species,
    official: true,
    evolvesFrom: null,
    evolvesInto: [],
  }));
  for (const { number, evolvesFrom } of data.species) {
    const [child, parent] = [all[number - 1], all[(evolvesFrom ?? 0) - 1]];
    if (!child || !parent) continue;
    child.evolvesFrom = parent;
    parent.evolvesInto.push(child);
  }
  return all;
}

/** The national Pokédex. */
export class Catalog implements NationalDex {
  readonly all: readonly OfficialSpecies[];
  readonly #byName: ReadonlyMap<string, OfficialSpecies>;
  readonly #byType: ReadonlyMap<PokemonType, readonly OfficialSpecies[]>;
  readonly #byRegion: ReadonlyMap<Region, readonly OfficialSpecies[]>;

  constructor(data: CatalogData) {
    const all = link(data);
    this.all = all;
    this.#byName = new Map(all.map((species) => [nameKey(species.name), species]));
    this.#byType = new Map(
      POKEMON_TYPES.map((type) => [type, all.filter(({ types }) => types.includes(type))]),
    );
    this.#byRegion = new Map(
      REGIONS.map((region) => [region, all.filter((species) => species.region === region)]),
    );
  }

  byNumber(number: number): OfficialSpecies | undefined {
    return this.all[number - 1];
  }

  byName(name: string): OfficialSpecies | undefined {
    return this.#byName.get(nameKey(name));
  }

  byType(type: PokemonType): readonly OfficialSpecies[] {
    return this.#byType.get(type) ?? [];
  }

  byRegion(region: Region): readonly OfficialSpecies[] {
    return this.#byRegion.get(region) ?? [];
  }

  isTypoOf(name: string, species: OfficialSpecies): boolean {
    const key = nameKey(name);
    const edits = distance(key, nameKey(species.name));
    if (edits > MOST_EDITS_IN_A_TYPO) return false;
    return [...this.#byName.keys()].every((other) => distance(key, other) >= edits);
  }
}

let catalog: Catalog | undefined;

export function loadCatalog(): Catalog {
  catalog ??= new Catalog(JSON.parse(readFileSync(CATALOG_FILE, 'utf8')) as CatalogData);
  return catalog;
}
