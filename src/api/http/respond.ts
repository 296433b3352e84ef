import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { finished } from 'node:stream';
import { type ErrorCode, PokedexError } from '../../domain/errors.js';
import { formatRefusal, INTERNAL_ERROR } from '../format-error.js';
import { HttpError } from './http-error.js';

const LINGER_MILLISECONDS = 30_000;

const STATUS_BY_CODE: Partial<Record<ErrorCode, number>> = { FORBIDDEN: 403, UNAVAILABLE: 503 };

export function send(
  response: ServerResponse,
  status: number,
  headers: OutgoingHttpHeaders,
  body: string | Buffer = '',
): void {
  response.writeHead(status, {
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    ...(status !== 304 && { 'content-length': Buffer.byteLength(body) }),
    ...headers,
  });
  const request = response.req;
  if (request.complete) {
    response.end(body);
    return;
  }
  // Closing on a client that is still sending resets the connection, and it never reads our answer.
  // So answer now, but discard the rest of the request before ending.
  response.write(body);
  const timer = setTimeout(() => response.destroy(), LINGER_MILLISECONDS).unref();
  finished(request.resume(), () => {
    clearTimeout(timer);
    response.end();
  });
}

export function sendJson(
  response: ServerResponse,
  status: number,
  body: unknown,
  headers: OutgoingHttpHeaders = {},
): void {
  const contentType = { 'content-type': 'application/json; charset=utf-8' };
  send(response, status, { ...contentType, ...headers }, JSON.stringify(body));
}

/** Answers in the shape of a GraphQL error, so that a client needs only one way to read errors. */
export function sendError(
  response: ServerResponse,
  error: unknown,
  onError: (error: unknown) => void,
): void {
  if (response.headersSent) {
    onError(error);
    response.destroy();
  } else if (error instanceof HttpError) {
    const { status, code, message, headers } = error;
    sendJson(response, status, { errors: [{ message, extensions: { code } }] }, headers);
  } else if (error instanceof PokedexError) {
    sendJson(response, STATUS_BY_CODE[error.code] ?? 400, { errors: [formatRefusal(error)] });
  } else {
    onError(error);
    sendJson(response, 500, { errors: [INTERNAL_ERROR] });
  }
}
