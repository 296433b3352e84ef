import { loadTables } from '../catalog/tables/tables.js';
import { PokedexError, quote } from '../domain/errors.js';
import { firstOf } from '../domain/first-of.js';
import { figure, LIMITS } from '../domain/limits.js';
import type { PageInfo } from './generated/resolvers.js';

export interface PageArguments {
  readonly first: number;
  readonly after?: string | null;
}

type SortKey = readonly (number | string)[];

class Edge<Item> {
  constructor(
    readonly node: Item,
    private readonly index: number,
    private readonly cursorAt: (index: number) => string,
  ) {}

  get cursor(): string {
    return this.cursorAt(this.index);
  }
}

/** Any connection of the schema. Edges and cursors are made only when a query asks for them. */
export class Page<Item> {
  constructor(
    readonly nodes: readonly Item[],
    readonly totalCount: number,
    private readonly neighbours: { hasPreviousPage: boolean; hasNextPage: boolean },
    private readonly cursorAt: (index: number) => string,
  ) {}

  get edges(): readonly Edge<Item>[] {
    return this.nodes.map((node, index) => new Edge(node, index, this.cursorAt));
  }

  get pageInfo(): PageInfo {
    const { length } = this.nodes;
    return {
      hasPreviousPage: this.neighbours.hasPreviousPage,
      hasNextPage: this.neighbours.hasNextPage,
      startCursor: length === 0 ? null : this.cursorAt(0),
      endCursor: length === 0 ? null : this.cursorAt(length - 1),
    };
  }

  /** The same page, with its items in another shape. */
  map<Shown>(show: (item: Item) => Shown): Page<Shown> {
    return new Page(this.nodes.map(show), this.totalCount, this.neighbours, this.cursorAt);
  }
}

/**
 * A list that can be paged. A cursor holds an item's sort key rather than its index, so a page
 * neither repeats nor skips an item when others come and go.
 */
export interface Listing<Item, Key extends SortKey> {
  /** Tells this list's cursors from those of other lists and orders. */
  readonly name: string;
  readonly totalCount: number;
  readonly keyOf: (item: Item) => Key;
  itemsAfter(key: Key | undefined): Iterable<Item>;
}

export function checkPageSize(first: number, most: number = LIMITS.pageSize): number {
  if (first >= 0 && first <= most) return first;
  throw new PokedexError(
    first < 0 ? 'BAD_USER_INPUT' : 'LIMIT_EXCEEDED',
    `"first" must be from 0 to ${figure(most)}, but got ${figure(first)}.`,
  );
}

function parseCursor(cursor: string): unknown {
  try {
    return JSON.parse(Buffer.from(cursor, 'base64url').toString());
  } catch {
    return undefined;
  }
}

export function badCursor(cursor: string): PokedexError {
  const message = `"after" must be an endCursor of this same list, but got ${quote(cursor)}.`;
  return new PokedexError('BAD_USER_INPUT', message);
}

export function readCursor(name: string, cursor: string): SortKey {
  const parsed = parseCursor(cursor);
  const [list, ...key] = Array.isArray(parsed) ? (parsed as unknown[]) : [];
  const isPart = (part: unknown): part is number | string =>
    typeof part === 'number' || typeof part === 'string';
  if (list === name && key.length > 0 && key.every(isPart)) return key;
  throw badCursor(cursor);
}

export function pageOf<Item, Key extends SortKey>(
  listing: Listing<Item, Key>,
  { first, after }: PageArguments,
): Page<Item> {
  const start = after == null ? undefined : (readCursor(listing.name, after) as Key);
  const items = firstOf(listing.itemsAfter(start), checkPageSize(first) + 1);
  const nodes = items.slice(0, first);
  const { name, keyOf, totalCount } = listing;
  const neighbours = { hasPreviousPage: start !== undefined, hasNextPage: items.length > first };
  return new Page(nodes, totalCount, neighbours, (index) =>
    Buffer.from(JSON.stringify([name, ...keyOf(nodes[index] as Item)])).toString('base64url'),
  );
}

/**
 * A page of a list that is in the order of `keyOf`. By default that is the index, which will do only
 * for a list that never changes, such as the catalog's.
 */
export function listPage<Item>(
  name: string,
  items: readonly Item[],
  page: PageArguments,
  keyOf = (_: Item, index: number): number | string => index,
): Page<Item> {
  const listing: Listing<Item, [key: number | string]> = {
    name,
    totalCount: items.length,
    keyOf: (item) => [keyOf(item, items.indexOf(item))],
    itemsAfter: (key) => (key ? items.filter((it, index) => keyOf(it, index) > key[0]) : items),
  };
  return pageOf(listing, page);
}

/** `listPage`, for a list that a catalog update may lengthen. An older cursor is then refused. */
export function updatableListPage<Item>(
  name: string,
  items: readonly Item[],
  page: PageArguments,
): Page<Item> {
  // Not the update's time, which differs between instances that have the same tables.
  return listPage(loadTables().update ? `${name} of ${items.length}` : name, items, page);
}
