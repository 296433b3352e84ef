import { mkdirSync, writeFileSync } from 'node:fs';
import { Dex } from '@pkmn/sim';
import names from 'pokemon';
import { CATALOG_FILE, type CatalogData } from '../src/catalog/catalog-data.js';
import { REGIONS, typeNamed, type Region } from '../src/domain/vocabulary.js';

const LAST_NUMBER: Record<Region, number> = {
  KANTO: 151,
  JOHTO: 251,
  HOENN: 386,
  SINNOH: 493,
  UNOVA: 649,
  KALOS: 721,
  ALOLA: 809,
  GALAR: 898,
  HISUI: 905,
  PALDEA: 1025,
};

/** The source lacks it, because Meltan evolves only in Pokémon GO. */
const MISSING_PARENTS: Partial<Record<string, string>> = { Melmetal: 'Meltan' };

function required<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`The catalog's sources have no ${what}.`);
  return value;
}

const data: CatalogData = {
  species: Dex.species
    .all()
    .filter(({ num, name, baseSpecies }) => num > 0 && name === baseSpecies)
    .sort((a, b) => a.num - b.num)
    .map(({ num, name, types, prevo }) => {
      const parent = MISSING_PARENTS[name] ?? prevo;
      return {
        number: num,
        name: names.getName(num),
        types: types.map((type) => required(typeNamed(type), `type ${type}`)),
        region: required(
          REGIONS.find((region) => num <= LAST_NUMBER[region]),
          `region for ${name}`,
        ),
        evolvesFrom: parent ? Dex.species.get(parent).num : null,
      };
    }),
};

mkdirSync(new URL('.', CATALOG_FILE), { recursive: true });
writeFileSync(CATALOG_FILE, JSON.stringify(data));
