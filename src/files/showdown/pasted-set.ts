import type { SetLine } from './lines.js';
import type { Key } from './words.js';

/** One Pokémon of a paste, as it is written. */
export interface PastedSet extends SetLine {
  readonly line: number;
  readonly attributes: Map<Key, { readonly line: number; readonly value: string }>;
  /** Its lines of no known kind. */
  readonly unread: string[];
  /** Whether an attribute, a move or a nature follows its first line. */
  hasDetails: boolean;
  hasMoves: boolean;
}

export function emptySet(first: SetLine, line: number): PastedSet {
  return { ...first, line, attributes: new Map(), unread: [], hasDetails: false, hasMoves: false };
}
