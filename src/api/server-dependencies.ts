import type { PokedexService } from '../service/pokedex-service.js';
import type { HostPolicy } from './http/hosts.js';
import type { Gate } from './limits/gate.js';
import type { QueryCache } from './limits/query-cache.js';
import type { Observer } from './observability/observer.js';
import type { Shortcut } from './shortcut/shortcut.js';

/** What HTTP requests and sockets share. */
export interface ServerDependencies {
  readonly hosts: HostPolicy;
  readonly trustedProxies: number;
  readonly gate: Gate;
  readonly queries: QueryCache;
  /** Undefined when it is switched off. */
  readonly shortcut: Shortcut | undefined;
  readonly observer: Observer;
  /** Throws UNAVAILABLE until the database has opened. */
  readonly service: () => PokedexService;
  readonly onError: (error: unknown) => void;
}
