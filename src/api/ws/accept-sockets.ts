import { IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { handleProtocols } from 'graphql-ws';
import { WebSocketServer } from 'ws';
import type { ServerDependencies } from '../server-dependencies.js';
import { clientAddress } from '../http/client-address.js';
import { checkHostAndOrigin } from '../http/hosts.js';
import { HttpError } from '../http/http-error.js';
import { type ErrorResponse, toErrorResponse } from '../http/error-response.js';
import { SOCKET_LIMITS } from '../limits/request-limits.js';
import { RequestRecord } from '../observability/observer.js';
import { type Connections, serveSocket } from './serve-socket.js';

const GOING_AWAY = 1001;
const CLOSE_GRACE_MILLISECONDS = 1_000;

/**
 * Node sends every request with an Upgrade header to the `upgrade` listener. Java's client and
 * `curl --http2` offer one to HTTP/2 on ordinary requests, which this keeps ordinary.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  declare private asksToUpgrade: boolean | null;

  get upgrade(): boolean {
    return this.asksToUpgrade === true && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(asks: boolean | null) {
    this.asksToUpgrade = asks;
  }
}

function refuse(stream: Duplex, { status, error }: ErrorResponse): void {
  const body = JSON.stringify({ errors: [error] });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'connection: close',
    'content-type: application/json; charset=utf-8',
    `content-length: ${Buffer.byteLength(body)}`,
  ];
  stream.on('error', () => stream.destroy());
  stream.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => stream.destroy());
}

/** Takes WebSocket connections at /graphql. Returns the function that closes them all. */
export function acceptSockets(
  httpServer: Server,
  dependencies: ServerDependencies,
): () => Promise<void> {
  const maxPayload = SOCKET_LIMITS.messageBytes;
  const server = new WebSocketServer({
    noServer: true,
    maxPayload,
    handleProtocols,
    autoPong: false,
  });
  const connections: Connections = new Map();
  const { observer } = dependencies;

  httpServer.on('upgrade', (request, stream, head) => {
    try {
      checkHostAndOrigin(request.headers, dependencies.hosts);
      if (!/^\/graphql\/?(\?|$)/.test(request.url ?? '')) {
        throw new HttpError(404, 'NOT_FOUND', 'No socket is here. Subscriptions are at /graphql.');
      }
      dependencies.service(); // Refuses while the server starts.
      server.handleUpgrade(request, stream, head, (socket) => {
        observer.metrics.sockets.inc();
        socket.on('close', () => observer.metrics.sockets.dec());
        serveSocket(dependencies, connections, socket, request);
      });
    } catch (error) {
      const failure = toErrorResponse(error, dependencies.onError);
      refuse(stream, failure);
      const record = new RequestRecord(
        'CONNECT',
        clientAddress(request, dependencies.trustedProxies),
      );
      record.codes = [failure.code];
      observer.finish(record, failure.status);
    }
  });

  return async () => {
    for (const socket of server.clients) socket.close(GOING_AWAY, 'The server is stopping.');
    const timer = setTimeout(() => {
      for (const socket of server.clients) socket.terminate();
    }, CLOSE_GRACE_MILLISECONDS);
    await new Promise((resolve) => server.close(resolve));
    clearTimeout(timer);
  };
}
