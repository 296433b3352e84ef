import { createServer, type Server } from 'node:http';
import type { Logger } from 'pino';
import type { PokedexService } from '../service/pokedex-service.js';
import { createApollo } from './apollo.js';
import type { ServerDependencies } from './server-dependencies.js';
import { createRouter } from './http/router.js';
import { Gate } from './limits/gate.js';
import { QueryCache } from './limits/query-cache.js';
import { Metrics } from './observability/metrics.js';
import { Observer } from './observability/observer.js';
import { schema } from './schema.js';
import type { ServerSettings } from './server.js';
import { Shortcut } from './shortcut/shortcut.js';
import { acceptSockets, WebSocketOnlyRequest } from './ws/accept-sockets.js';

const RATE_LIMIT_WITH_TOKENS = 100;

type Settings = ServerSettings & Pick<ServerDependencies, 'onError'>;

export interface Api {
  /** Not listening yet. */
  readonly httpServer: Server;
  /** Closes the sockets, and answers the requests under way. */
  stop(): Promise<void>;
}

function createDependencies(
  settings: Settings,
  log: Logger,
  service: () => PokedexService,
): ServerDependencies {
  const { host, adminToken, allowRemote = false, allowedHosts = [], corsOrigins = [] } = settings;
  const hasTokens = adminToken !== undefined;
  const { rateLimit = hasTokens ? RATE_LIMIT_WITH_TOKENS : 0, trustedProxies = 0 } = settings;
  return {
    hosts: { allowRemote, allowedHosts: [host, ...allowedHosts], hasTokens, corsOrigins },
    trustedProxies,
    gate: new Gate(adminToken, rateLimit),
    queries: new QueryCache(schema),
    shortcut: settings.shortcut === false ? undefined : new Shortcut(schema),
    observer: new Observer(log, new Metrics(() => service().stats())),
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
  const httpServer = createServer({ IncomingMessage: WebSocketOnlyRequest });
  const apollo = createApollo(httpServer, dependencies.onError);
  httpServer.on('request', createRouter(apollo, dependencies));
  const closeSockets = acceptSockets(httpServer, dependencies);
  await apollo.start();
  return {
    httpServer,
    async stop() {
      await closeSockets();
      await apollo.stop();
    },
  };
}
