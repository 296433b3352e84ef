import { createServer, type Server } from 'node:http';
import type { Logger } from 'pino';
import type { PokedexService } from '../service/pokedex-service.js';
import { createApollo } from './apollo.js';
import type { ServerDependencies } from './server-dependencies.js';
import { PersistedQueries } from './http/persisted-queries.js';
import { createRouter } from './http/router.js';
import { AdmissionControl } from './limits/admission-control.js';
import { QueryCache } from './limits/query-cache.js';
import { TRANSFER_LIMITS } from './limits/request-limits.js';
import { Metrics } from './observability/metrics.js';
import { Observer } from './observability/observer.js';
import { schema } from './schema.js';
import { Shortcut } from './shortcut/shortcut.js';
import { acceptSockets } from './ws/accept-sockets.js';
import { WebSocketOnlyRequest } from './ws/websocket-only-request.js';

const RATE_LIMIT_WITH_TOKENS = 100;

export interface ApiSettings {
  readonly host: string;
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
  /** Answers known queries without Apollo. Default: true. */
  readonly shortcut?: boolean;
  /** The path that a mounted API is under, with no slash at its end. Default: none. */
  readonly prefix?: string;
  /** Adds the process's own figures to /metrics, by watching its event loop. Default: true. */
  readonly processMetrics?: boolean;
}

export type Settings = ApiSettings & Pick<ServerDependencies, 'onError'>;

export interface Api {
  /** Not listening yet. */
  readonly httpServer: Server;
  /** Closes the sockets, and answers the requests under way. */
  stop(): Promise<void>;
}

export function createDependencies(
  settings: Settings & Partial<Pick<ServerDependencies, 'isMounted'>>,
  log: Logger,
  service: () => PokedexService,
): ServerDependencies {
  const { host, adminToken, allowRemote = false, allowedHosts = [], corsOrigins = [] } = settings;
  const hasTokens = adminToken !== undefined;
  const { rateLimit = hasTokens ? RATE_LIMIT_WITH_TOKENS : 0, trustedProxies = 0 } = settings;
  const { isMounted = false, prefix = '', processMetrics = true } = settings;
  const checksConnection = isMounted && !allowRemote && !hasTokens;
  return {
    isMounted,
    prefix,
    hosts: {
      allowRemote,
      checksConnection,
      allowedHosts: [host, ...allowedHosts],
      hasTokens,
      corsOrigins,
    },
    trustedProxies,
    admission: new AdmissionControl(adminToken, rateLimit),
    queries: new QueryCache(schema),
    persistedQueries: new PersistedQueries(),
    shortcut: settings.shortcut === false ? undefined : new Shortcut(schema),
    observer: new Observer(log, new Metrics(() => service().stats(), processMetrics)),
    service,
    onError: settings.onError,
  };
}

export async function createApi(
  settings: Settings,
  log: Logger,
  service: () => PokedexService,
): Promise<Api> {
  const dependencies = createDependencies(settings, log, service);
  const httpServer = createServer({
    IncomingMessage: WebSocketOnlyRequest,
    headersTimeout: 1000 * TRANSFER_LIMITS.uploadSeconds,
    // Node's own limit of five minutes would cut off a large file on a slow line.
    requestTimeout: 0,
  });
  const apollo = createApollo(dependencies.onError, httpServer);
  const route = createRouter(apollo, dependencies);
  const sockets = acceptSockets(dependencies);
  httpServer.on('request', (request, response) => void route(request, response));
  httpServer.on('upgrade', sockets.upgrade);
  await apollo.start();
  return {
    httpServer,
    async stop() {
      await sockets.close();
      await apollo.stop();
    },
  };
}
