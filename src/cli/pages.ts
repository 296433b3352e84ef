import { LIMITS } from '../domain/limits.js';

interface Page<Item> {
  readonly nodes: readonly Item[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor?: string | null };
}

export async function readAllPages<Item>(
  readPage: (page: { first: number; after?: string | null }) => Promise<Page<Item> | null>,
): Promise<Item[]> {
  const items: Item[] = [];
  let after: string | null | undefined;
  for (;;) {
    const page = await readPage({ first: LIMITS.pageSize, after });
    items.push(...(page?.nodes ?? []));
    if (!page?.pageInfo.hasNextPage) return items;
    after = page.pageInfo.endCursor;
  }
}
