import type { IncomingMessage } from 'node:http';
import type { Writable } from 'node:stream';
import { CloseCode, makeServer } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { isUnavailable } from '../../domain/errors.js';
import type { Caller, Credentials } from '../access.js';
import { KILOBYTE, SOCKET_LIMITS } from '../limits/request-limits.js';
import { unreadSmall } from '../limits/unread-answers.js';
import type { ServerDependencies } from '../server-dependencies.js';
import { clientAddress } from '../http/client-address.js';
import { HttpError, toHttpError } from '../http/http-error.js';
import type { Admitted } from '../limits/admission-control.js';
import { RequestRecord } from '../observability/observer.js';
import { socketCredentials } from './socket-credentials.js';
import { subscribeWithinLimits } from './answer-events.js';
import { Subscriptions } from './subscriptions.js';

const PING_MS = 10_000;
const MAX_REASON_LENGTH = 120;
/** An app's `authenticate` may ask its own database, so that is called less often. */
const RECHECK_MS = { token: 500, appUser: 5_000 };
const TRY_AGAIN_LATER = 1013;
const BATCH_BYTES = 32 * KILOBYTE;

const CLOSE_BY_STATUS: Partial<Record<number, number>> = {
  400: CloseCode.BadRequest,
  401: CloseCode.Unauthorized,
  403: CloseCode.Forbidden,
  500: CloseCode.InternalServerError,
};

/** How many connections each account has open. */
export type Connections = Map<string, number>;

/** Serves the graphql-ws protocol on one connection. */
export function serveSocket(
  dependencies: ServerDependencies,
  connections: Connections,
  socket: WebSocket,
  request: IncomingMessage,
): void {
  const address = clientAddress(request, dependencies.trustedProxies);
  const subscriptions = new Subscriptions(dependencies, address);
  const isOpen = (): boolean => socket.readyState === socket.OPEN;
  let admitted: Admitted;

  function closeWith(thrown: unknown): HttpError {
    const error = toHttpError(thrown, dependencies.onError);
    const { status, code, message } = error;
    closeSocket(socket, CLOSE_BY_STATUS[status] ?? TRY_AGAIN_LATER, `${code}: ${message}`);
    // The client may never answer the close.
    subscriptions.endAll().catch(dependencies.onError);
    return error;
  }

  function countConnection({ account, caller }: Admitted): void {
    const open = connections.get(account) ?? 0;
    const limit = SOCKET_LIMITS.connectionsPerCaller;
    if (open >= limit && caller.role !== 'OWNER') {
      throw new HttpError(429, 'LIMIT_EXCEEDED', `A caller may hold at most ${limit} connections.`);
    }
    connections.set(account, open + 1);
    socket.on('close', () => {
      const left = (connections.get(account) ?? 1) - 1;
      if (left === 0) connections.delete(account);
      else connections.set(account, left);
    });
  }

  function watchForRevocation(credentials: Credentials, caller: Caller): void {
    const recheck = async (): Promise<void> => {
      try {
        await dependencies.admission.confirm(dependencies.service(), credentials, caller);
      } catch (error) {
        // Stay open while the database is down: nothing changes then, so nothing can leak.
        if (!isUnavailable(error) && isOpen()) closeWith(error);
      }
      if (isOpen()) timer.refresh();
    };
    const delay = caller.role === 'APP_USER' ? RECHECK_MS.appUser : RECHECK_MS.token;
    const timer = setTimeout(() => void recheck(), delay);
    socket.on('close', () => clearTimeout(timer));
  }

  async function connect(params: Readonly<Record<string, unknown>> | undefined): Promise<boolean> {
    const record = new RequestRecord('CONNECT', address);
    record.route = '/graphql';
    try {
      const credentials = socketCredentials(request, params);
      admitted = await dependencies.admission.admit(dependencies.service(), credentials, address);
      record.caller = admitted.caller;
      if (!isOpen()) return false;
      countConnection(admitted);
      const { caller } = admitted;
      if (caller.trainerId !== undefined || caller.role === 'APP_USER')
        watchForRevocation(credentials, caller);
      dependencies.observer.finish(record, 101);
      return true;
    } catch (error) {
      const failure = closeWith(error);
      record.codes = [failure.code];
      dependencies.observer.finish(record, failure.status);
      return false;
    }
  }

  const closed = makeServer({
    onConnect: ({ connectionParams }) => connect(connectionParams),
    onSubscribe: (_context, _id, payload) => subscriptions.start(admitted, payload),
    subscribe: (args) => subscribeWithinLimits(args, admitted),
    ...subscriptions.hooks,
  }).opened(
    {
      protocol: socket.protocol,
      send: (message) => sendMessage(socket, request.socket, message),
      close: (code, reason) => closeSocket(socket, code, reason),
      onMessage: (handle) =>
        socket.on('message', (data: Buffer) => {
          if (!isOpen()) return;
          handle(data.toString()).catch((error: unknown) => {
            // graphql-ws throws on a message that only a server may send.
            const isMisuse = String(error).includes('Unexpected message of type');
            if (isMisuse) socket.close(CloseCode.BadRequest, 'Invalid message received');
            else closeWith(error);
          });
        }),
    },
    undefined,
  );

  keepAlive(socket);
  // Such as a message past the limit. `ws` has closed the connection with the reason.
  socket.on('error', () => undefined);
  socket.on('close', (code, reason) => {
    Promise.all([closed(code, reason.toString()), subscriptions.endAll()]).catch(
      dependencies.onError,
    );
  });
}

/** Terminates a connection whose client has gone, or is too far behind to answer a ping in time. */
function keepAlive(socket: WebSocket): void {
  let hasAnswered = true;
  const timer = setInterval(() => {
    if (hasAnswered) socket.ping();
    else socket.terminate();
    hasAnswered = false;
  }, PING_MS);
  socket.on('pong', () => (hasAnswered = true)).on('close', () => clearInterval(timer));
  // Pings that come while a pong is unsent get none of their own, so pongs cannot pile up.
  let isPonging = false;
  socket.on('ping', (data) => {
    if (isPonging && socket.bufferedAmount > 0) return;
    isPonging = true;
    socket.pong(data, false, () => (isPonging = false));
  });
}

/** Resolves once the message is on its way, so a subscription goes at its client's pace. */
function sendMessage(socket: WebSocket, stream: Writable, message: string): Promise<void> {
  if (socket.bufferedAmount > SOCKET_LIMITS.backlogBytes) socket.terminate();
  // One change wakes all of a connection's subscriptions, and a write for each is half their work.
  if (stream.writableLength === 0) {
    stream.cork();
    setImmediate(() => stream.uncork());
  }
  return new Promise((resolve) => {
    socket.send(message, () => {
      delivery?.end();
      resolve();
    });
    if (stream.writableLength > BATCH_BYTES) stream.uncork();
    const delivery =
      stream.writableCorked === 0 && socket.bufferedAmount > 0
        ? unreadSmall.add(Buffer.byteLength(message), () => socket.terminate())
        : undefined;
  });
}

/** `ws` throws on a reason of more than 123 bytes. */
function closeSocket(socket: WebSocket, code: number | undefined, reason = ''): void {
  socket.close(code, reason.slice(0, MAX_REASON_LENGTH).replace(/[^ -~]/g, '?'));
}
