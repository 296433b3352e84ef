import { type DocumentNode, GraphQLError, parse, type Token, TokenKind } from 'graphql';
import { refuseQuery, REQUEST_LIMITS } from './request-limits.js';

const NESTING_STEP: Partial<Record<TokenKind, number>> = {
  [TokenKind.BRACE_L]: 1,
  [TokenKind.BRACKET_L]: 1,
  [TokenKind.PAREN_L]: 1,
  [TokenKind.BRACE_R]: -1,
  [TokenKind.BRACKET_R]: -1,
  [TokenKind.PAREN_R]: -1,
};

/** The index just past the string that opens at `start`. */
function endOfString(text: string, start: number): number {
  const isBlock = text.startsWith('"""', start);
  const escapeOrEnd = isBlock ? /\\"""|"""/g : /\\.|"/g;
  escapeOrEnd.lastIndex = start + (isBlock ? 3 : 1);
  for (let match; (match = escapeOrEnd.exec(text));) {
    if (match[0].startsWith('"')) return escapeOrEnd.lastIndex;
  }
  return text.length;
}

/** Only a file makes a query long. The parser keeps each comment, and does not count them. */
function checkLength(text: string): void {
  const limit = REQUEST_LIMITS.queryCharacters;
  if (text.length <= limit) return;
  let inComment = false;
  for (let index = 0, outside = 0; index < text.length; outside += 1) {
    if (outside === limit) refuseQuery(limit, 'characters outside its strings');
    const character = text[index];
    if (character === '#') inComment = true;
    else if (character === '\n' || character === '\r') inComment = false;
    index = character === '"' && !inComment ? endOfString(text, index) : index + 1;
  }
}

function refuseNesting(): never {
  return refuseQuery(REQUEST_LIMITS.queryNesting, 'levels of brackets');
}

function checkNesting(document: DocumentNode): void {
  let nesting = 0;
  for (let token: Token | null | undefined = document.loc?.startToken; token; token = token.next) {
    nesting += NESTING_STEP[token.kind] ?? 0;
    if (nesting > REQUEST_LIMITS.queryNesting) refuseNesting();
  }
}

/** Throws LIMIT_EXCEEDED, or GraphQL's own error for bad syntax. */
export function parseWithinLimits(text: string): DocumentNode {
  checkLength(text);
  const maxLexicalTokens = REQUEST_LIMITS.queryTokens;
  try {
    const document = parse(text, { maxLexicalTokens });
    checkNesting(document);
    return document;
  } catch (error) {
    // The parser recurses, so brackets by the thousand overflow the stack.
    if (error instanceof RangeError) refuseNesting();
    if (
      error instanceof GraphQLError &&
      error.message.includes(`${maxLexicalTokens} tokens. Parsing`)
    ) {
      refuseQuery(maxLexicalTokens, 'tokens (names, values and punctuation)');
    }
    throw error;
  }
}
