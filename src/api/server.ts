// Starts and stops the server. Static imports here delay opening the database, so Apollo and the
// rest are imported dynamically, while it opens.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { useUpdate } from '../catalog/tables/tables.js';
import { SPRITE_ORIGIN, useMediaUrl } from '../catalog/sprites.js';
import { PokedexError } from '../domain/errors.js';
import { DatabaseOpenError, openService } from '../service/open-service.js';
import type { PokedexService } from '../service/pokedex-service.js';
import type { Api, ApiSettings } from './create-api.js';
import { listen, StartError } from './http/listen.js';
import { createLog, type LogLevel } from './observability/log.js';

export interface ServerSettings extends ApiSettings {
  /** 0 takes any free port. */
  readonly port: number;
  readonly dataDir: string;
  /** Without it, the embedded database in the data directory is used. */
  readonly databaseUrl?: string | undefined;
  /** The memory that loaded Pokédexes may take. Default: 256. */
  readonly cacheMegabytes?: number | undefined;
  /** Where pictures and cries are, with no slash at its end. Default: Pokémon Showdown's host. */
  readonly mediaUrl?: string;
  /** Requests are logged at `info`. Default: `warn`. */
  readonly logLevel?: LogLevel;
  /** Receives the internal errors that are hidden from callers. Default: logs them. */
  readonly onError?: (error: unknown) => void;
}

export interface RunningServer {
  /** Such as http://127.0.0.1:4000, with no path. */
  readonly url: string;
  /** Closes the sockets, answers the requests under way, then closes the database. */
  close(): Promise<void>;
}

/** Resolves once the server is ready. Throws `StartError` for what the operator can fix. */
export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const { port, host, dataDir, databaseUrl, cacheMegabytes } = settings;
  const log = createLog(settings.logLevel ?? 'warn');
  const onError = settings.onError ?? ((error: unknown) => log.error({ err: error }, 'fault'));
  const allowRemote = settings.allowRemote === true || settings.adminToken !== undefined;
  const address = { port, host, allowRemote };

  // The port is tried first: a taken one is known at once, and the database takes seconds to open.
  const trial = createServer();
  await listen(trial, address);
  await once(trial.close(), 'close');

  let api: Api | undefined;
  let service: PokedexService | undefined;
  const opening = openService({ dataDir, databaseUrl, cacheMegabytes, onError });
  const opened = opening.catch(() => undefined);

  async function close(): Promise<void> {
    try {
      await api?.stop();
    } finally {
      await (await opened)?.close();
    }
  }

  try {
    useMediaUrl(settings.mediaUrl ?? SPRITE_ORIGIN);
    const { createApi } = await import('./create-api.js');
    await useUpdate(dataDir, (message) => log.warn(message));
    api = await createApi({ ...settings, onError }, log, () => {
      if (service) return service;
      throw new PokedexError('UNAVAILABLE', 'The server is starting. Try again in a few seconds.');
    });
    const url = await listen(api.httpServer, address);
    api.httpServer.on('error', onError);
    service = await opening;
    let closing: Promise<void> | undefined;
    return { url, close: () => (closing ??= close()) };
  } catch (error) {
    await close();
    if (error instanceof DatabaseOpenError) throw new StartError(error.message, { cause: error });
    throw error;
  }
}
