// Starts and stops the server. Static imports here delay opening the database, so Apollo and the
// rest are imported dynamically, while it opens.
import { once } from 'node:events';
import { createServer } from 'node:http';
// Loaded first: Apollo require()s it, which Node refuses while the service's import is under way.
import 'lru-cache';
import type { Logger } from 'pino';
import { useUpdate } from '../catalog/tables/tables.js';
import { SPRITE_ORIGIN, useMediaUrl } from '../catalog/sprites.js';
import { PokedexError } from '../domain/errors.js';
import { DatabaseOpenError, openService } from '../service/open-service.js';
import type { PokedexService } from '../service/pokedex-service.js';
import { listen } from './http/listen.js';
import { createLog, flushLog } from './observability/log.js';
import type { PokedexHandler, PokedexServer } from './public-types.js';
import type { ServerSettings, Settings } from './server-dependencies.js';
import { StartError } from './start-error.js';

export type { ServerSettings };

type CreateApi<Api> = (
  settings: Settings,
  log: Logger,
  service: () => PokedexService,
) => Promise<Api>;

/** Opens the database, and meanwhile loads the API and has `begin` start it. */
async function open<Api extends { stop(): Promise<void> }, Result>(
  settings: ServerSettings,
  load: () => Promise<CreateApi<Api>>,
  begin: (api: Api, onError: Settings['onError']) => Promise<Result> | Result,
): Promise<Result & Pick<PokedexServer, 'close'>> {
  const log = createLog(settings.logLevel ?? 'warn');
  function logFault(error: unknown): void {
    log.error({ err: error }, 'fault');
    flushLog();
  }
  const onError = settings.onError ?? logFault;

  let api: Api | undefined;
  let service: PokedexService | undefined;
  const opening = openService({ ...settings, onError });
  const opened = opening.catch(() => undefined);

  async function close(): Promise<void> {
    try {
      await api?.stop();
    } finally {
      await (await opened)?.close();
      flushLog();
    }
  }

  try {
    useMediaUrl(settings.mediaUrl ?? SPRITE_ORIGIN);
    const create = await load();
    await useUpdate(settings.dataDir, (message) => log.warn(message));
    api = await create({ ...settings, onError }, log, () => {
      if (service) return service;
      throw new PokedexError('UNAVAILABLE', 'The server is starting. Try again in a few seconds.');
    });
    const result = await begin(api, onError);
    service = await opening;
    let closing: Promise<void> | undefined;
    return { ...result, close: () => (closing ??= close()) };
  } catch (error) {
    await close();
    if (error instanceof DatabaseOpenError) throw new StartError(error.message, { cause: error });
    throw error;
  }
}

/** Resolves once the server is ready. Throws `StartError` for what the operator can fix. */
export async function startServer(settings: ServerSettings): Promise<PokedexServer> {
  const allowRemote =
    settings.allowRemote === true || Boolean(settings.adminToken ?? settings.authenticate);
  const address = { port: settings.port, host: settings.host, allowRemote };

  // The port is tried first: a taken one is known at once, and the database takes seconds to open.
  const trial = createServer();
  await listen(trial, address);
  await once(trial.close(), 'close');

  return open(
    settings,
    async () => (await import('./create-api.js')).createApi,
    async ({ httpServer }, onError) => {
      const url = await listen(httpServer, address);
      httpServer.on('error', onError);
      return { url };
    },
  );
}

/** Like `startServer`, for someone else's HTTP server. */
export function createHandler(settings: ServerSettings): Promise<PokedexHandler> {
  return open(
    settings,
    async () => (await import('./mount-api.js')).mountApi,
    ({ handle, acceptSockets }) => ({ handle, acceptSockets }),
  );
}
