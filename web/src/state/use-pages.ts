import { useState } from 'preact/hooks';

export interface Pages<Cursor> {
  /** Undefined on the first page. */
  readonly cursor: Cursor | undefined;
  readonly index: number;
  readonly next: (cursor: Cursor) => void;
  readonly previous: () => void;
  readonly first: () => void;
}

export function usePages<Cursor>(): Pages<Cursor> {
  const [trail, setTrail] = useState<readonly Cursor[]>([]);
  return {
    cursor: trail.at(-1),
    index: trail.length,
    next: (cursor) => setTrail(cursor === trail.at(-1) ? trail : [...trail, cursor]),
    previous: () => setTrail(trail.slice(0, -1)),
    first: () => setTrail([]),
  };
}
