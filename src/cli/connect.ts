import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  createClient,
  PokedexClientError,
  type PokedexClient,
  type TrainerDetailsFragment as Trainer,
} from '../client/index.js';
import { checkHandle } from '../domain/fields.js';
import { findServer, type FoundServer } from './discovery.js';
import { reasonOf } from '../service/reason-of.js';
import { CommandFailure, EXIT } from './failure.js';
import { addressInEnvironment, type ConnectFlags } from './command-options.js';
import { fetchWithoutTimeout } from './fetch-without-timeout.js';
import { onInterrupt, withProgress } from './progress.js';
import { readDataLocation, type DataLocation } from './settings.js';

const RETRY_MILLISECONDS = 250;
const LOCK_NOTICE_MILLISECONDS = 30_000;
const MAX_LOCK_MILLISECONDS = 600_000;
const MAX_START_MILLISECONDS = 60_000;
/** Few attempts, since each may upload a whole file again. */
const RETRY = { attempts: 3, firstDelay: 1_000 };

type Server = Pick<FoundServer, 'url'> & Partial<FoundServer> & { close?(): Promise<void> };

function tokenIn(text: string | undefined): string | undefined {
  return text?.trim() === '' ? undefined : text?.trim();
}

/**
 * Whoever can open the database is its admin. But a trainer's token needs tokens on, or it would be
 * ignored, and the work done to the default trainer.
 */
function ownAdminToken(token: string | undefined): string | undefined {
  const isTrainerToken = token?.startsWith('pdx_');
  return tokenIn(process.env.POKEDEX_ADMIN_TOKEN) ?? (isTrainerToken ? randomUUID() : token);
}

export function tokenOf(flags: ConnectFlags): string | undefined {
  return tokenIn(flags.token) ?? tokenIn(process.env.POKEDEX_ADMIN_TOKEN);
}

/** The running server that holds this data, or else a new one in this process. */
async function findOrStart(
  location: DataLocation,
  adminToken: string | undefined,
): Promise<Server> {
  const running = await findServer(location);
  if (running) return running;
  const { startServer } = await import('../api/server.js');
  const settings = { ...location, port: 0, host: '127.0.0.1', adminToken, rateLimit: 0 };
  // Loading took a moment, in which a `serve` may have begun.
  return whenUnlocked(location, async () => (await findServer(location)) ?? startServer(settings));
}

/** Tries `open` again for as long as another command has the embedded database. */
export async function whenUnlocked<Result>(
  location: DataLocation,
  open: () => Promise<Result>,
): Promise<Result> {
  const { DatabaseOpenError } = await import('../service/open-service.js');
  const began = Date.now();
  let hasShownNotice = false;
  for (;;) {
    try {
      return await open();
    } catch (error) {
      const cause = (error as Error).cause ?? error;
      const reason = cause instanceof DatabaseOpenError ? cause.reason : undefined;
      if (reason !== 'LOCKED' && reason !== 'UNREACHABLE') throw error;
      const waited = Date.now() - began;
      if (reason === 'UNREACHABLE' || waited > MAX_LOCK_MILLISECONDS) {
        throw new CommandFailure(reasonOf(error), EXIT.unavailable);
      }
      // Another import or export has the database, and will let go of it.
      if (!hasShownNotice && waited > LOCK_NOTICE_MILLISECONDS) {
        hasShownNotice = true;
        console.error(`Waiting for the process that uses ${location.dataDir}.`);
      }
      await sleep(RETRY_MILLISECONDS);
    }
  }
}

/** Also finds a wrong address or token before a file is sent there. */
async function waitUntilStarted(client: PokedexClient): Promise<Trainer> {
  const signal = AbortSignal.timeout(MAX_START_MILLISECONDS);
  for (;;) {
    try {
      return await client.trainer({}, { signal, retry: { firstDelay: RETRY_MILLISECONDS } });
    } catch (error) {
      if (signal.aborted)
        throw new CommandFailure('The server was not ready within a minute.', EXIT.unavailable);
      if (!(error instanceof PokedexClientError && error.code === 'UNAVAILABLE')) throw error;
      await sleep(RETRY_MILLISECONDS);
    }
  }
}

export function isServerUnavailable(error: unknown): boolean {
  return (
    error instanceof PokedexClientError &&
    ['NETWORK_ERROR', 'BAD_RESPONSE', 'UNAVAILABLE'].includes(error.code)
  );
}

export function checkTrainer(trainer: string | undefined): void {
  try {
    if (trainer !== undefined) checkHandle(trainer);
  } catch (error) {
    throw new CommandFailure(reasonOf(error), EXIT.usage);
  }
}

function failAsUnavailable(error: unknown): never {
  throw isServerUnavailable(error) ? new CommandFailure(reasonOf(error), EXIT.unavailable) : error;
}

/** For the `catch` of a change: if its reply was lost, says how to find out what became of it. */
export function ifInDoubt(advice: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof PokedexClientError && error.inDoubt)) throw error;
    throw new CommandFailure(`${error.message} ${advice}`, EXIT.unavailable);
  };
}

/** Sends no token, since the address comes from a link that anyone may have written. */
export function withVisitor<Result>(
  url: string,
  work: (client: PokedexClient) => Promise<Result>,
): Promise<Result> {
  const client = createClient({ url, fetch: fetchWithoutTimeout, retry: RETRY });
  return withProgress('Waiting for the server', work(client)).catch(failAsUnavailable);
}

/** A flag that names a place wins over the variable. */
export function serverAddress({ url, dataDir, databaseUrl }: ConnectFlags): string | undefined {
  if (url ?? dataDir ?? databaseUrl) return url;
  const address = addressInEnvironment('POKEDEX_SERVER_URL');
  const rival = ['POKEDEX_DATA_DIR', 'DATABASE_URL'].find((name) => process.env[name]?.trim());
  if (!address || !rival) return address;
  const message = `Both POKEDEX_SERVER_URL and ${rival} are set. Unset one, or say which with --url or --data-dir.`;
  throw new CommandFailure(message, EXIT.usage);
}

/** Runs `work` against `--url`, else the server of the data directory, else a temporary one. */
export async function withClient<Result>(
  flags: ConnectFlags,
  work: (client: PokedexClient, trainer: Trainer, isTemporary: boolean) => Promise<Result>,
  ifInterrupted?: () => void,
): Promise<Result> {
  onInterrupt(ifInterrupted);
  const { trainer, member } = flags;
  const url = serverAddress(flags);
  const token = tokenOf(flags);
  checkTrainer(trainer);
  checkTrainer(member);
  const server: Server = url
    ? { url }
    : await withProgress(
        'Opening the Pokédex',
        findOrStart(readDataLocation(flags), ownAdminToken(token)),
      );

  async function fetch(endpoint: string, init: RequestInit): Promise<Response> {
    // Its port may be another server's by now.
    if ((await server.isStillRunning?.()) === false) throw new Error('the server has stopped');
    return fetchWithoutTimeout(endpoint, init);
  }

  try {
    const client = createClient({ url: server.url, trainer, member, token, fetch, retry: RETRY });
    const found = await withProgress('Waiting for the server', waitUntilStarted(client));
    return await work(client, found, server.close !== undefined);
  } catch (error) {
    return failAsUnavailable(error);
  } finally {
    await server.close?.();
  }
}
