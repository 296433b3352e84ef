import { GraphQLError, Lexer, Source, TokenKind } from 'graphql';
import { PokedexError } from '../../domain/errors.js';
import { figure } from '../../domain/limits.js';
import { REQUEST_LIMITS } from './request-limits.js';

const NESTING_STEP: Partial<Record<TokenKind, number>> = {
  [TokenKind.BRACE_L]: 1,
  [TokenKind.BRACKET_L]: 1,
  [TokenKind.PAREN_L]: 1,
  [TokenKind.BRACE_R]: -1,
  [TokenKind.BRACKET_R]: -1,
  [TokenKind.PAREN_R]: -1,
};

function refuse(limit: number, what: string): never {
  const message = `A query may hold at most ${figure(limit)} ${what}, but this one has more.`;
  throw new PokedexError('LIMIT_EXCEEDED', message, { limit });
}

/** Runs ahead of the parser, which recurses and would overflow the stack on deep nesting. */
export function checkQueryText(query: string): void {
  const { queryTokens, queryNesting } = REQUEST_LIMITS;
  const lexer = new Lexer(new Source(query));
  let tokens = 0;
  let nesting = 0;
  try {
    while (lexer.advance().kind !== TokenKind.EOF) {
      tokens += 1;
      nesting += NESTING_STEP[lexer.token.kind] ?? 0;
      if (tokens > queryTokens) refuse(queryTokens, 'tokens (names, values and punctuation)');
      if (nesting > queryNesting) refuse(queryNesting, 'levels of brackets');
    }
  } catch (error) {
    // The parser stops at the same syntax error, and reports it.
    if (!(error instanceof GraphQLError)) throw error;
  }
}
