// The entry point `pokedex-server`: the server within a program of one's own.
import * as server from '../api/server.js';
import { checkPrefix, settingsOf } from './options.js';
import type { HandlerOptions, PokedexHandler, PokedexServer, ServerOptions } from './types.js';

export { StartError } from '../api/http/listen.js';
export { WebSocketOnlyRequest } from '../api/ws/websocket-only-request.js';
export type * from './types.js';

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
