import { createServer } from 'node:http';
import { inspect } from 'node:util';
import { DatabaseOpenError, openService } from '../service/open-service.js';
import type { PokedexService } from '../service/pokedex-service.js';
import { createApollo } from './apollo.js';
import { listen } from './http/listen.js';
import { createRouter } from './http/router.js';
import { StartError } from './start-error.js';

export interface ServerSettings {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  /** Without it, the embedded database in the data directory is used. */
  readonly databaseUrl?: string | undefined;
  /** Permits a `host` that other machines can reach. Default: false. */
  readonly allowRemote?: boolean;
  /** Names that the Host header may hold besides loopback's. Default: none. */
  readonly allowedHosts?: readonly string[];
  /** Turns tokens on. Default: none. */
  readonly adminToken?: string | undefined;
  /** The memory that loaded Pokédexes may take. Default: 256. */
  readonly cacheMegabytes?: number | undefined;
  /** Hears of faults that callers are not told about. Default: writes them to stderr. */
  readonly onError?: (error: unknown) => void;
}

export interface RunningServer {
  /** Such as http://127.0.0.1:4000, with no path. */
  readonly url: string;
  /** Answers the requests under way, then closes the database. */
  close(): Promise<void>;
}

function writeToStderr(error: unknown): void {
  process.stderr.write(`${new Date().toISOString()} ${inspect(error)}\n`);
}

/** Resolves once the server is ready. What the operator can mend is a `StartError`. */
export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const { port, host, dataDir, databaseUrl, adminToken, cacheMegabytes } = settings;
  const { allowRemote = false, allowedHosts = [], onError = writeToStderr } = settings;
  let service: PokedexService | undefined;

  const httpServer = createServer();
  const apollo = createApollo(httpServer, onError);
  const hosts = { allowRemote, allowedHosts: [host, ...allowedHosts] };
  httpServer.on(
    'request',
    createRouter({ apollo, hosts, adminToken, service: () => service, onError }),
  );
  await apollo.start();

  async function close(): Promise<void> {
    try {
      await apollo.stop();
    } finally {
      await service?.close();
    }
  }

  try {
    // The port comes first: a taken one is known at once, and the database takes seconds to open.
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
