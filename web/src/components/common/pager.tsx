import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { MoreFragment } from '../../api/generated/graphql.js';
import type { Pages } from '../../state/use-pages.js';

interface Props<Cursor> {
  readonly pages: Pages<Cursor>;
  /** Where the next page starts, if there is one. */
  readonly next: Cursor | null | undefined;
}

export function Pager<Cursor>({ pages, next }: Props<Cursor>): VNode | null {
  if (pages.index === 0 && next == null) return null;
  return (
    <div class="row spread">
      <button aria-disabled={pages.index === 0} onClick={pages.previous}>
        Previous
      </button>
      <span class="hint">Page {pages.index + 1}</span>
      <button aria-disabled={next == null} onClick={() => next != null && pages.next(next)}>
        Next
      </button>
    </div>
  );
}

interface ConnectionProps {
  readonly pages: Pages<string>;
  readonly of: { readonly nodes: readonly unknown[]; readonly pageInfo: MoreFragment };
}

/** It leaves a page that a change has emptied. */
export function ConnectionPager({ pages, of }: ConnectionProps): VNode {
  useEffect(() => {
    if (of.nodes.length === 0 && pages.index > 0) pages.previous();
  }, [of]);
  return <Pager pages={pages} next={of.pageInfo.hasNextPage ? of.pageInfo.endCursor : null} />;
}
