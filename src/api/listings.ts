import type { Pausable } from '../domain/pausable.js';
import {
  checkPageSize,
  type Listing,
  type Page,
  type PageArguments,
  pageOf,
  readCursor,
} from './paging.js';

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

function comparerFor({ direction }: Order<never>): (a: OrderKey, b: OrderKey) => number {
  const sign = direction === 'ASC' ? 1 : -1;
  return (a, b) => a[0] - b[0] || sign * (Number(a[1] > b[1]) - Number(a[1] < b[1])) || a[2] - b[2];
}

/** A page keeps this for its cursors, so it must not hold on to the whole list. */
function keyerFor<Item>(order: Order<Item>): (item: Item) => OrderKey {
  return (item) => {
    const value = order.valueOf(item);
    return [Number(value === null), value ?? 0, order.tieBreakOf(item)];
  };
}

export function sortedListing<Item>(
  items: readonly Item[],
  order: Order<Item>,
): Listing<Item, OrderKey> {
  const compare = comparerFor(order);
  const keyOf = keyerFor(order);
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

/** One page of `sortedListing`, for many items: it sorts only those that may yet be on the page. */
export function* sortedPage<Item>(
  items: readonly Item[],
  order: Order<Item>,
  page: PageArguments,
): Pausable<Page<Item>> {
  const listing = sortedListing(items, order);
  const compare = comparerFor(order);
  const after = page.after == null ? undefined : (readCursor(listing.name, page.after) as OrderKey);
  const wanted = checkPageSize(page.first) + 1;
  const best: { item: Item; key: OrderKey }[] = [];
  const trim = (): unknown => best.sort((a, b) => compare(a.key, b.key)).splice(wanted);
  let worst: OrderKey | undefined;
  for (const item of items) {
    yield;
    const key = listing.keyOf(item);
    const isCandidate = (!after || compare(key, after) > 0) && (!worst || compare(key, worst) < 0);
    if (!isCandidate || best.push({ item, key }) < 2 * wanted) continue;
    trim();
    worst = best.at(-1)?.key;
  }
  trim();
  return pageOf({ ...listing, itemsAfter: () => best.map(({ item }) => item) }, page);
}
