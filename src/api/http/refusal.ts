import type { OutgoingHttpHeaders } from 'node:http';
import type { GraphQLFormattedError } from 'graphql';
import { type ErrorCode, PokedexError } from '../../domain/errors.js';
import { formatRefusal, INTERNAL_ERROR } from '../format-error.js';
import { HttpError } from './http-error.js';

export interface Refusal {
  readonly status: number;
  readonly code: string;
  readonly headers: OutgoingHttpHeaders;
  /** In the shape of a GraphQL error, so that a client needs only one way to read errors. */
  readonly error: GraphQLFormattedError;
}

const HEAD_BY_CODE: Partial<Record<ErrorCode, [number, OutgoingHttpHeaders?]>> = {
  UNAUTHENTICATED: [401, { 'www-authenticate': 'Bearer' }],
  FORBIDDEN: [403],
  UNAVAILABLE: [503, { 'retry-after': '1' }],
};

/** What the caller is told of anything thrown outside GraphQL. A fault is reported, and masked. */
export function refusalFor(thrown: unknown, onError: (error: unknown) => void): Refusal {
  if (thrown instanceof HttpError) {
    const { status, code, message, headers } = thrown;
    const wait = headers['retry-after'] && { retryAfter: Number(headers['retry-after']) };
    return { status, code, headers, error: { message, extensions: { code, ...wait } } };
  }
  if (thrown instanceof PokedexError) {
    const [status, headers = {}] = HEAD_BY_CODE[thrown.code] ?? [400];
    return { status, code: thrown.code, headers, error: formatRefusal(thrown) };
  }
  onError(thrown);
  return { status: 500, code: INTERNAL_ERROR.extensions.code, headers: {}, error: INTERNAL_ERROR };
}
