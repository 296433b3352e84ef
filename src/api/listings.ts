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

interface Order<Item> {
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
