import type { Pokedex } from '../pokedex.js';
import type { Species } from '../species.js';
import { regionNamed, typeNamed } from '../vocabulary.js';
import { isInScope, listSpecies, speciesCalled, type Scope } from './species.js';

export interface SearchResult {
  readonly kind: 'SPECIES' | 'REGION' | 'TYPE' | 'NONE';
  readonly species: readonly Species[];
}

export function search(pokedex: Pokedex, term: string, scope: Scope): SearchResult {
  const named = speciesCalled(pokedex, term);
  // A made-up "Dragón" must not hide the type.
  if (!named[0]?.official) {
    const region = regionNamed(term);
    if (region) return { kind: 'REGION', species: listSpecies(pokedex, { region, scope }) };
    const type = typeNamed(term);
    if (type) return { kind: 'TYPE', species: listSpecies(pokedex, { types: [type], scope }) };
  }
  if (named.length === 0) return { kind: 'NONE', species: [] };
  const match = named.find((species) => isInScope(pokedex, species, scope));
  return { kind: 'SPECIES', species: match ? [match] : [] };
}
