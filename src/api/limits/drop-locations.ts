// GraphQL finds the line of each node in an error by reading the query from its start. In a long
// query, one error about a thousand nodes would take seconds, or hours if it holds a file.
import { type DocumentNode, Kind, visit } from 'graphql';
import { REQUEST_LIMITS } from './request-limits.js';

const MOST_LINES = 2_000;

export function isTooLongToLocate(text: string): boolean {
  if (text.length <= MOST_LINES) return false;
  if (text.length > REQUEST_LIMITS.queryCharacters) return true;
  return text.split(/\r\n?|\n/, MOST_LINES + 1).length > MOST_LINES;
}

/** The document keeps its own, which holds its tokens. */
export function dropLocations(document: DocumentNode): void {
  visit(document, {
    enter(node) {
      if (node.kind !== Kind.DOCUMENT) Object.assign(node, { loc: undefined });
    },
  });
}
