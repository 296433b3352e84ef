import { createServer } from 'node:http';
import { PokedexError } from '../domain/errors.js';
import { DatabaseOpenError, openService } from '../service/open-service.js';
import type { PokedexService } from '../service/pokedex-service.js';
import { createApollo } from './apollo.js';
import type { Edge } from './edge.js';
import { listen } from './http/listen.js';
import { createRouter } from './http/router.js';
import { Gate } from './limits/gate.js';
import { QueryCache } from './limits/query-cache.js';
import { createLog, type LogLevel } from './observability/log.js';
import { Metrics } from './observability/metrics.js';
import { Observer } from './observability/observer.js';
import { schema } from './schema.js';
import { Shortcut } from './shortcut/shortcut.js';
import { StartError } from './start-error.js';
import { acceptSockets, WebSocketOnlyRequest } from './ws/accept-sockets.js';

const RATE_LIMIT_WITH_TOKENS = 100;

export interface ServerSettings {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  /** Without it, the embedded database in the data directory is used. */
  readonly databaseUrl?: string | undefined;
  /** Without tokens, permits a `host` that other machines can reach. Default: false. */
  readonly allowRemote?: boolean;
  /** Without tokens, names that the Host header may hold besides loopback's. Default: none. */
  readonly allowedHosts?: readonly string[];
  /** Turns tokens on. Default: none. */
  readonly adminToken?: string | undefined;
  /** Requests a second for each caller; 0 is no limit. Default: 100 with tokens, else 0. */
  readonly rateLimit?: number | undefined;
  /** How many reverse proxies in front add to X-Forwarded-For. Default: 0. */
  readonly trustedProxies?: number | undefined;
  /** Other sites whose pages may call. With tokens, `*` is all. Default: none. */
  readonly corsOrigins?: readonly string[];
  /** The memory that loaded Pokédexes may take. Default: 256. */
  readonly cacheMegabytes?: number | undefined;
  /** Answers known queries without Apollo. Default: true. */
  readonly shortcut?: boolean;
  /** Requests are logged at `info`. Default: `warn`. */
  readonly logLevel?: LogLevel;
  /** Hears of faults that callers are not told about. Default: logs them. */
  readonly onError?: (error: unknown) => void;
}

export interface RunningServer {
  /** Such as http://127.0.0.1:4000, with no path. */
  readonly url: string;
  /** Closes the sockets, answers the requests under way, then closes the database. */
  close(): Promise<void>;
}

function createEdge(settings: ServerSettings, service: () => PokedexService): Edge {
  const { host, adminToken, allowRemote = false, allowedHosts = [], corsOrigins = [] } = settings;
  const hasTokens = adminToken !== undefined;
  const { rateLimit = hasTokens ? RATE_LIMIT_WITH_TOKENS : 0, trustedProxies = 0 } = settings;
  const log = createLog(settings.logLevel ?? 'warn');
  return {
    hosts: { allowRemote, allowedHosts: [host, ...allowedHosts], hasTokens, corsOrigins },
    trustedProxies,
    gate: new Gate(adminToken, rateLimit),
    queries: new QueryCache(schema),
    shortcut: settings.shortcut === false ? undefined : new Shortcut(schema),
    observer: new Observer(log, new Metrics(() => service().stats())),
    service,
    onError: settings.onError ?? ((error) => log.error({ err: error }, 'fault')),
  };
}

/** Resolves once the server is ready. What the operator can mend is a `StartError`. */
export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const { port, host, dataDir, databaseUrl, cacheMegabytes } = settings;
  let service: PokedexService | undefined;
  const edge = createEdge(settings, () => {
    if (service) return service;
    throw new PokedexError('UNAVAILABLE', 'The server is starting. Try again in a few seconds.');
  });
  const { hosts, onError } = edge;

  const httpServer = createServer({ IncomingMessage: WebSocketOnlyRequest });
  const apollo = createApollo(httpServer, onError);
  httpServer.on('request', createRouter(apollo, edge));
  const closeSockets = acceptSockets(httpServer, edge);
  await apollo.start();

  async function close(): Promise<void> {
    try {
      await closeSockets();
      await apollo.stop();
    } finally {
      await service?.close();
    }
  }

  try {
    // The port comes first: a taken one is known at once, and the database takes seconds to open.
    const allowRemote = hosts.allowRemote || hosts.hasTokens;
    const url = await listen(httpServer, { port, host, allowRemote });
    httpServer.on('error', onError);
    service = await openService({ dataDir, databaseUrl, cacheMegabytes, onError });
    let closing: Promise<void> | undefined;
    return { url, close: () => (closing ??= close()) };
  } catch (error) {
    await close();
    if (error instanceof DatabaseOpenError) throw new StartError(error.message, { cause: error });
    throw error;
  }
}
