import type { IncomingMessage } from 'node:http';
import { CloseCode, makeServer } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { isUnavailable } from '../../domain/errors.js';
import type { Credentials } from '../access.js';
import type { ServerDependencies } from '../server-dependencies.js';
import { clientAddress } from '../http/client-address.js';
import { HttpError } from '../http/http-error.js';
import { type Refusal, refusalFor } from '../http/refusal.js';
import type { Admitted } from '../limits/gate.js';
import { SOCKET_LIMITS } from '../limits/request-limits.js';
import { RequestRecord } from '../observability/observer.js';
import { socketCredentials } from './socket-credentials.js';
import { Subscriptions } from './subscriptions.js';
import { close, keepAlive, send } from './wire.js';

const RECHECK_MILLISECONDS = 500;
const TRY_AGAIN_LATER = 1013;

const CLOSE_BY_STATUS: Partial<Record<number, number>> = {
  400: CloseCode.BadRequest,
  401: CloseCode.Unauthorized,
  403: CloseCode.Forbidden,
  500: CloseCode.InternalServerError,
};

/** How many connections each account has open. */
export type Connections = Map<string, number>;

/** Speaks graphql-ws on one connection. */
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

  function closeWith({ status, code, error }: Refusal): void {
    close(socket, CLOSE_BY_STATUS[status] ?? TRY_AGAIN_LATER, `${code}: ${error.message}`);
    // The client may never answer the close.
    subscriptions.endAll().catch(dependencies.onError);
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

  function watchForRevocation(credentials: Credentials): void {
    const recheck = async (): Promise<void> => {
      try {
        await dependencies.gate.identify(dependencies.service(), credentials);
      } catch (error) {
        // While the database is down there are no changes to keep from anyone.
        if (!isUnavailable(error) && isOpen()) closeWith(refusalFor(error, dependencies.onError));
      }
      if (isOpen()) timer.refresh();
    };
    const timer = setTimeout(() => void recheck(), RECHECK_MILLISECONDS);
    socket.on('close', () => clearTimeout(timer));
  }

  async function connect(params: Readonly<Record<string, unknown>> | undefined): Promise<boolean> {
    const record = new RequestRecord('CONNECT', address);
    record.route = '/graphql';
    try {
      const credentials = socketCredentials(request, params);
      admitted = await dependencies.gate.admit(dependencies.service(), credentials, address);
      record.caller = admitted.caller;
      if (!isOpen()) return false;
      countConnection(admitted);
      if (admitted.caller.role === 'TRAINER') watchForRevocation(credentials);
      dependencies.observer.finish(record, 101);
      return true;
    } catch (error) {
      const refusal = refusalFor(error, dependencies.onError);
      closeWith(refusal);
      record.codes = [refusal.code];
      dependencies.observer.finish(record, refusal.status);
      return false;
    }
  }

  const closed = makeServer({
    onConnect: ({ connectionParams }) => connect(connectionParams),
    onSubscribe: (_context, _id, payload) => subscriptions.start(admitted, payload),
    ...subscriptions.hooks,
  }).opened(
    {
      protocol: socket.protocol,
      send: (message) => send(socket, message),
      close: (code, reason) => close(socket, code, reason),
      onMessage: (handle) =>
        socket.on('message', (data: Buffer) => {
          if (!isOpen()) return;
          handle(data.toString()).catch((error: unknown) => {
            // graphql-ws throws on a message that only a server may send.
            const isMisuse = String(error).includes('Unexpected message of type');
            if (isMisuse) socket.close(CloseCode.BadRequest, 'Invalid message received');
            else closeWith(refusalFor(error, dependencies.onError));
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
