import type { OutgoingHttpHeaders } from 'node:http';
import type { GraphQLFormattedError } from 'graphql';
import { type ErrorCode, PokedexError } from '../../domain/errors.js';
import { formatPokedexError, INTERNAL_ERROR } from '../format-error.js';
import { HttpError } from './http-error.js';

export interface ErrorResponse {
  readonly status: number;
  readonly code: string;
  readonly headers: OutgoingHttpHeaders;
  /** In the shape of a GraphQL error, so that a client needs only one way to read errors. */
  readonly error: GraphQLFormattedError;
}

const STATUS_AND_HEADERS: Partial<Record<ErrorCode, [number, OutgoingHttpHeaders?]>> = {
  UNAUTHENTICATED: [401, { 'www-authenticate': 'Bearer' }],
  FORBIDDEN: [403],
  UNAVAILABLE: [503, { 'retry-after': '1' }],
};

/** The response to anything thrown outside GraphQL. An unexpected error is reported and masked. */
export function toErrorResponse(thrown: unknown, onError: (error: unknown) => void): ErrorResponse {
  if (thrown instanceof HttpError) {
    const { status, code, message, headers, details } = thrown;
    const wait = headers['retry-after'] && { retryAfter: Number(headers['retry-after']) };
    return { status, code, headers, error: { message, extensions: { ...details, code, ...wait } } };
  }
  if (thrown instanceof PokedexError) {
    const [status, headers = {}] = STATUS_AND_HEADERS[thrown.code] ?? [400];
    const { retryAfter } = thrown.details;
    const wait = typeof retryAfter === 'number' && { 'retry-after': String(retryAfter) };
    return {
      status,
      code: thrown.code,
      headers: { ...headers, ...wait },
      error: formatPokedexError(thrown),
    };
  }
  onError(thrown);
  return { status: 500, code: INTERNAL_ERROR.extensions.code, headers: {}, error: INTERNAL_ERROR };
}
