import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { finished } from 'node:stream';

const LINGER_MILLISECONDS = 30_000;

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
