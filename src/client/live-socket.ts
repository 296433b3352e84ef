import { CloseCode, createClient, type SubscribePayload } from 'graphql-ws/client';
import { PokedexClientError, type ResponseError } from './error.js';
import { endpointOf, type ClientOptions } from './send.js';

const PING_MILLISECONDS = 15_000;
/** The HTTP status of a connection that was made. */
const SWITCHED_PROTOCOLS = 101;

/** Close codes after which reconnecting would not help, with the error code for each. */
const FATAL_CLOSE_CODES: Readonly<Record<number, string>> = {
  1009: 'LIMIT_EXCEEDED',
  [CloseCode.BadRequest]: 'BAD_USER_INPUT',
  [CloseCode.Unauthorized]: 'UNAUTHENTICATED',
  [CloseCode.Forbidden]: 'FORBIDDEN',
  [CloseCode.BadResponse]: 'BAD_RESPONSE',
  [CloseCode.SubprotocolNotAcceptable]: 'BAD_RESPONSE',
};

interface SocketOptions extends ClientOptions {
  readonly signal: AbortSignal | undefined;
  readonly webSocket: unknown;
  readonly onConnection: ((isConnected: boolean) => void) | undefined;
}

async function defaultWebSocket(): Promise<unknown> {
  if ('WebSocket' in globalThis) return globalThis.WebSocket;
  // Node 20 has none. The name is in a variable, so that bundlers leave the package out of a page.
  const name = 'ws';
  const ws = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as {
    default: unknown;
  };
  return ws.default;
}

/** `ws` ends the process if it is closed while it connects, and nothing listens for errors. */
function withErrorListener(webSocket: unknown): unknown {
  return class extends (webSocket as new (url: string, protocol: string) => EventTarget) {
    constructor(url: string, protocol: string) {
      super(url, protocol);
      this.addEventListener('error', () => undefined);
    }
  };
}

function socketUrlOf(url: string | URL): string {
  const page = (globalThis as { location?: { href: string } }).location?.href;
  return new URL(endpointOf(url), page).href.replace(/^http/, 'ws').replace(/#.*/, '');
}

/** graphql-ws fails with the server's errors, a close event or an error event. */
function errorOf(failure: unknown, url: string, status: number | undefined): PokedexClientError {
  if (Array.isArray(failure)) {
    const errors = failure as ResponseError[];
    const { message = 'The subscription failed.', extensions } = errors[0] ?? {};
    const code = typeof extensions?.code === 'string' ? extensions.code : 'BAD_RESPONSE';
    return new PokedexClientError(code, message, { errors, status });
  }
  const {
    code = 0,
    reason,
    message,
  } = failure as Partial<Error & { code: number; reason: string }>;
  const why = [reason, message].find(Boolean) ?? 'no reason given';
  // The server's reason starts with its error code.
  const fatalCode =
    FATAL_CLOSE_CODES[code] && (/^[A-Z_]+(?=: )/.exec(why)?.[0] ?? FATAL_CLOSE_CODES[code]);
  return new PokedexClientError(
    fatalCode ?? 'NETWORK_ERROR',
    `The connection to ${url} ended: ${why}`,
    { cause: failure, status },
  );
}

/** The results that one connection brings. It ends with an error, unless the signal ends it. */
export async function* subscribeOnce(
  payload: SubscribePayload,
  options: SocketOptions,
): AsyncGenerator<unknown, void> {
  const { token, trainer, shareKey, member, signal, webSocket, onConnection } = options;
  const url = socketUrlOf(options.url);
  const webSocketImpl = withErrorListener(webSocket ?? (await defaultWebSocket()));
  if (signal?.aborted) return;

  let status: number | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  // A dead network sends no close event, so give up when no message arrives in time.
  const resetIdleTimer = (): void => {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => socket.terminate(), 2 * PING_MILLISECONDS);
  };
  const socket = createClient({
    url,
    webSocketImpl,
    connectionParams: {
      authorization: token ? `Bearer ${token}` : undefined,
      shareKey,
      'x-trainer': trainer,
      'x-member': member,
    },
    retryAttempts: 0,
    keepAlive: PING_MILLISECONDS,
    on: {
      connecting: resetIdleTimer,
      message: resetIdleTimer,
      connected() {
        status = SWITCHED_PROTOCOLS;
        onConnection?.(true);
      },
    },
  });
  const results = socket.iterate(payload);
  const stop = (): void => {
    // `return` unsubscribes, but only `throw` wakes a loop that waits.
    void results.return?.();
    void results.throw?.();
  };
  signal?.addEventListener('abort', stop);

  try {
    for await (const { data, errors } of results) {
      if (signal?.aborted) return;
      if (errors) throw errorOf(errors, url, status);
      yield data;
    }
    if (!signal?.aborted) throw errorOf({ reason: 'the server left' }, url, status);
  } catch (failure) {
    throw failure instanceof PokedexClientError ? failure : errorOf(failure, url, status);
  } finally {
    signal?.removeEventListener('abort', stop);
    Promise.resolve(socket.dispose()).catch(() => undefined);
    socket.terminate();
    clearTimeout(idleTimer);
    if (status !== undefined) onConnection?.(false);
  }
}
