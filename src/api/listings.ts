import type { Pokedex } from '../domain/pokedex.js';
import type { PokemonList } from '../domain/pokemon-list.js';
import { listPokemon } from '../domain/queries/pokemon.js';
import type { Pokemon } from '../domain/records.js';
import type { Listing } from './paging.js';

/** For a list of the catalog, which never changes. */
export function fixedListing<Item>(
  name: string,
  items: readonly Item[],
): Listing<Item, [index: number]> {
  return {
    name,
    totalCount: items.length,
    keyOf: (item) => [items.indexOf(item)],
    itemsAfter: (key) => (key ? items.slice(key[0] + 1) : items),
  };
}

/** What an item is ordered by. An item with null comes last, in either direction. */
export type SortValue = number | string | null;

export interface Order<Item> {
  readonly name: string;
  readonly direction: 'ASC' | 'DESC';
  valueOf(item: Item): SortValue;
  /** Differs for any two items. */
  tieBreakOf(item: Item): number;
}

type OrderKey = [isMissing: number, value: number | string, tieBreak: number];

export function sortedListing<Item>(
  items: readonly Item[],
  order: Order<Item>,
): Listing<Item, OrderKey> {
  const sign = order.direction === 'ASC' ? 1 : -1;
  const compare = (a: OrderKey, b: OrderKey): number =>
    a[0] - b[0] || sign * (Number(a[1] > b[1]) - Number(a[1] < b[1])) || a[2] - b[2];
  const keyOf = (item: Item): OrderKey => {
    const value = order.valueOf(item);
    return [Number(value === null), value ?? 0, order.tieBreakOf(item)];
  };
  return {
    name: `${order.name} ${order.direction}`,
    totalCount: items.length,
    keyOf,
    itemsAfter: (after) =>
      items
        .map((item) => ({ item, key: keyOf(item) }))
        .filter(({ key }) => !after || compare(key, after) > 0)
        .sort((a, b) => compare(a.key, b.key))
        .map(({ item }) => item),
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
