// For origins that `checkHostAndOrigin` has let in. Another site's page may send no cookies.
import type { IncomingMessage, ServerResponse } from 'node:http';

export function allowOrigin({ headers }: IncomingMessage, response: ServerResponse): void {
  if (headers.origin === undefined) return;
  response.setHeader('access-control-allow-origin', headers.origin);
  response.setHeader('access-control-expose-headers', 'X-Revision, Retry-After, ETag');
  response.setHeader('vary', 'origin');
}

export function isPreflight({ method, headers }: IncomingMessage): boolean {
  return method === 'OPTIONS' && 'origin' in headers && 'access-control-request-method' in headers;
}

export function answerPreflight(response: ServerResponse, methods: string): void {
  response.writeHead(204, {
    'access-control-allow-methods': methods,
    // Clients add headers of their own, for tracing and the like. The origin is what is trusted.
    'access-control-allow-headers': response.req.headers['access-control-request-headers'] ?? '',
    'access-control-max-age': '7200',
    vary: 'origin, access-control-request-headers',
  });
  response.end();
}
