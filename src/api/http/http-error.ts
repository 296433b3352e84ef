import type { OutgoingHttpHeaders } from 'node:http';
import type { ErrorCode } from '../../domain/errors.js';

type HttpErrorCode =
  | ErrorCode
  | 'BAD_REQUEST'
  | 'GRAPHQL_VALIDATION_FAILED'
  | 'METHOD_NOT_ALLOWED'
  | 'NOT_FOUND'
  | 'PERSISTED_QUERY_NOT_FOUND';

/** A request that is refused before GraphQL sees it. The message is meant for the caller. */
export class HttpError extends Error {
  override readonly name = 'HttpError';

  constructor(
    readonly status: number,
    readonly code: HttpErrorCode,
    message: string,
    readonly headers: OutgoingHttpHeaders = {},
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}
