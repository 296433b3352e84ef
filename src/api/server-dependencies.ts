import type { Logger } from 'pino';
import type { PokedexService } from '../service/pokedex-service.js';
import type { HostPolicy } from './http/hosts.js';
import { PersistedQueries } from './http/persisted-queries.js';
import { AdmissionControl } from './limits/admission-control.js';
import { QueryCache } from './limits/query-cache.js';
import { Metrics } from './observability/metrics.js';
import { Observer } from './observability/observer.js';
import type { ServerOptions } from './public-types.js';
import { schema } from './schema.js';
import { Shortcut } from './shortcut/shortcut.js';

const RATE_LIMIT_WITH_TOKENS = 100;

export interface ServerSettings extends ServerOptions {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  /** The path that a mounted API is under, with no slash at its end. Default: none. */
  readonly prefix?: string;
  /** Adds the process's own figures to /metrics, by watching its event loop. Default: true. */
  readonly processMetrics?: boolean;
}

export type Settings = ServerSettings & { readonly onError: (error: unknown) => void };

/** What HTTP requests and sockets share. */
export class ServerDependencies {
  readonly prefix: string;
  readonly hosts: HostPolicy;
  readonly trustedProxies: number;
  readonly admission: AdmissionControl;
  readonly queries = new QueryCache(schema);
  readonly persistedQueries = new PersistedQueries();
  /** Undefined when it is switched off. */
  readonly shortcut: Shortcut | undefined;
  readonly observer: Observer;
  readonly onError: Settings['onError'];

  constructor(
    settings: Settings,
    log: Logger,
    /** Throws UNAVAILABLE until the database has opened. */
    readonly service: () => PokedexService,
    /** Whether it is in an app's own HTTP server. */
    readonly isMounted = false,
  ) {
    const { allowRemote = false, corsOrigins = [], processMetrics = true } = settings;
    const hasTokens = Boolean(settings.adminToken ?? settings.authenticate);
    const { rateLimit = hasTokens ? RATE_LIMIT_WITH_TOKENS : 0 } = settings;
    const checksConnection = isMounted && !allowRemote && !hasTokens;
    const allowedHosts = [settings.host, ...(settings.allowedHosts ?? [])];
    this.prefix = settings.prefix ?? '';
    this.hosts = { allowRemote, checksConnection, allowedHosts, hasTokens, corsOrigins };
    this.trustedProxies = settings.trustedProxies ?? 0;
    this.admission = new AdmissionControl(settings, rateLimit);
    this.shortcut = settings.shortcut === false ? undefined : new Shortcut(schema);
    this.observer = new Observer(log, new Metrics(() => service().stats(), processMetrics));
    this.onError = settings.onError;
  }
}
