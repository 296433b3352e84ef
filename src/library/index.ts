// The entry point `pokedex-server`: the server within a program of one's own.
import { StartError } from '../api/start-error.js';
import type {
  HandlerOptions,
  PokedexHandler,
  PokedexServer,
  ServerOptions,
} from '../api/public-types.js';
import * as server from '../api/server.js';
import { quote } from '../domain/errors.js';
import { DEFAULTS, parseSettings } from './settings.js';

export { StartError } from '../api/start-error.js';
export { WebSocketOnlyRequest } from '../api/ws/websocket-only-request.js';
export type * from '../api/public-types.js';

function settingsOf(
  { onError, authenticate, ...options }: ServerOptions,
  leftOut: readonly string[] = [],
): server.ServerSettings {
  const names = Object.keys(DEFAULTS).filter((name) => !leftOut.includes(name));
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new StartError(
      `There is no option ${quote(unknown)}. Expected one of ${names.join(', ')}.`,
    );
  }
  const settings = parseSettings((name) => String(options[name] ?? ''));
  if (authenticate !== undefined && typeof authenticate !== 'function')
    throw new StartError('The option authenticate must be a function.');
  // Any site's WebSocket would come with the user's cookies.
  if (authenticate && settings.corsOrigins?.includes('*'))
    throw new StartError(
      'The option corsOrigins must name its origins beside authenticate, but has "*".',
    );
  return { ...settings, onError, authenticate, processMetrics: false };
}

/** Returns it with no slash at its end. */
function checkPrefix(prefix: string): string {
  if (/^(\/[\w.~%@-]+)*\/?$/.test(prefix)) return prefix.replace(/\/$/, '');
  throw new StartError(`The option prefix must be a path such as /dex, but got ${quote(prefix)}.`);
}

/** What `pokedex serve` runs. Resolves once it is ready, or throws a `StartError`. */
export async function startServer(options: ServerOptions = {}): Promise<PokedexServer> {
  return server.startServer(settingsOf(options));
}

/** The API, for an HTTP server of your own. Resolves once it is ready, or throws a `StartError`. */
export async function createHandler(options: HandlerOptions = {}): Promise<PokedexHandler> {
  const { prefix = '', ...rest } = options;
  return server.createHandler({
    ...settingsOf(rest, ['port', 'host']),
    prefix: checkPrefix(prefix),
  });
}
