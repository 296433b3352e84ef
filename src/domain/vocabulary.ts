export const POKEMON_TYPES = [
  'NORMAL',
  'FIRE',
  'WATER',
  'ELECTRIC',
  'GRASS',
  'ICE',
  'FIGHTING',
  'POISON',
  'GROUND',
  'FLYING',
  'PSYCHIC',
  'BUG',
  'ROCK',
  'GHOST',
  'DRAGON',
  'DARK',
  'STEEL',
  'FAIRY',
] as const;
export type PokemonType = (typeof POKEMON_TYPES)[number];

export const REGIONS = [
  'KANTO',
  'JOHTO',
  'HOENN',
  'SINNOH',
  'UNOVA',
  'KALOS',
  'ALOLA',
  'GALAR',
  'HISUI',
  'PALDEA',
] as const;
export type Region = (typeof REGIONS)[number];

/**
 * What is left of a name without its case, accents, spaces and punctuation. Two spellings of one
 * name share a key: "Mr. Mime" and "mr mime", "Nidoran♀" and "Nidoran-F".
 */
export function nameKey(name: string): string {
  const key = name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('♀', 'f')
    .replaceAll('♂', 'm')
    .replace(/[\u0300-\u036f\u02bc]|[^\p{L}\p{M}\p{N}]/gu, '');
  // A name such as "???" is all punctuation, and must not equal every other such name.
  return key === '' ? name.trim() : key;
}

const typesByKey = new Map(POKEMON_TYPES.map((type) => [nameKey(type), type]));
const regionsByKey = new Map(REGIONS.map((region) => [nameKey(region), region]));

export function typeNamed(name: string): PokemonType | undefined {
  return typesByKey.get(nameKey(name));
}

export function regionNamed(name: string): Region | undefined {
  return regionsByKey.get(nameKey(name));
}

/** The number in "25", "025" or "#25". */
export function numberIn(text: string): number | undefined {
  const digits = /^#?\s*(\d+)$/.exec(text.trim())?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** "ROCK/DARK - JOHTO" */
export function entryText(types: readonly PokemonType[], region: Region): string {
  return `${types.join('/')} - ${region}`;
}
