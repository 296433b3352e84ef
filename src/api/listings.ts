import type { Pokedex } from '../domain/pokedex.js';
import type { PokemonList } from '../domain/pokemon-list.js';
import { listPokemon } from '../domain/queries/pokemon.js';
import type { Pokemon } from '../domain/records.js';
import { rankOf, type Species } from '../domain/species.js';
import type { Listing } from './paging.js';

export function speciesListing(species: readonly Species[]): Listing<Species, [rank: number]> {
  return {
    name: 'species',
    totalCount: species.length,
    keyOf: (item) => [rankOf(item)],
    itemsAfter: (key) => (key ? species.filter((item) => rankOf(item) > key[0]) : species),
  };
}

export function pokedexListing(
  pokedex: Pokedex,
): Listing<Pokemon, [species: number, position: number]> {
  return {
    name: 'pokemon',
    totalCount: pokedex.pokemon.size,
    keyOf: ({ species, position }) => [species, position],
    itemsAfter: (key) => listPokemon(pokedex, key && { species: key[0], position: key[1] }),
  };
}

export function ownListing(list: PokemonList | undefined): Listing<Pokemon, [position: number]> {
  return {
    name: 'own',
    totalCount: list?.size ?? 0,
    keyOf: ({ position }) => [position],
    itemsAfter: (key) => list?.values(key && key[0] + 1) ?? [],
  };
}
