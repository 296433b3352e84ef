import { PokedexError, quote } from '../domain/errors.js';
import { firstOf } from '../domain/first-of.js';
import { figure, LIMITS } from '../domain/limits.js';

export interface PageArguments {
  readonly first: number;
  readonly after?: string | null;
}

export type SortKey = readonly (number | string)[];

export interface Page<Item> {
  readonly nodes: readonly Item[];
  readonly totalCount: number;
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

/**
 * A list that can be paged. A cursor holds an item's sort key rather than its index, so a page
 * neither repeats nor skips an item when others come and go.
 */
export interface Listing<Item, Key extends SortKey> {
  /** Tells this list's cursors from those of other lists and orders. */
  readonly name: string;
  readonly totalCount: number;
  keyOf(item: Item): Key;
  itemsAfter(key: Key | undefined): Iterable<Item>;
}

export function checkPageSize(first: number): number {
  if (first >= 0 && first <= LIMITS.pageSize) return first;
  throw new PokedexError(
    first < 0 ? 'BAD_USER_INPUT' : 'LIMIT_EXCEEDED',
    `"first" must be from 0 to ${figure(LIMITS.pageSize)}, but got ${figure(first)}.`,
  );
}

function parseCursor(cursor: string): unknown {
  try {
    return JSON.parse(Buffer.from(cursor, 'base64url').toString());
  } catch {
    return undefined;
  }
}

export function readCursor(name: string, cursor: string): SortKey {
  const parsed = parseCursor(cursor);
  const [list, ...key] = Array.isArray(parsed) ? (parsed as unknown[]) : [];
  const isPart = (part: unknown): part is number | string =>
    typeof part === 'number' || typeof part === 'string';
  if (list === name && key.length > 0 && key.every(isPart)) return key;
  const message = `"after" must be an endCursor of this same list, but got ${quote(cursor)}.`;
  throw new PokedexError('BAD_USER_INPUT', message);
}

export function pageOf<Item, Key extends SortKey>(
  listing: Listing<Item, Key>,
  { first, after }: PageArguments,
): Page<Item> {
  const start = after == null ? undefined : (readCursor(listing.name, after) as Key);
  const items = firstOf(listing.itemsAfter(start), checkPageSize(first) + 1);
  const nodes = items.slice(0, first);
  const last = nodes.at(-1);
  const endCursor =
    last === undefined
      ? null
      : Buffer.from(JSON.stringify([listing.name, ...listing.keyOf(last)])).toString('base64url');
  return {
    nodes,
    totalCount: listing.totalCount,
    pageInfo: { hasNextPage: items.length > first, endCursor },
  };
}
