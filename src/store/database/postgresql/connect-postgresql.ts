import { Socket } from 'node:net';
import pg from 'pg';
import {
  drain,
  listenForErrors,
  PLANNER_SETTINGS,
  type Connection,
  type ErrorListener,
} from '../connection.js';
import { DatabaseOpenError, messageOf } from '../open-error.js';
import { explainConnectError } from './explain-connect-error.js';
import { NotifyConnection } from './notify-connection.js';
import { parseDatabaseUrl } from './parse-database-url.js';

const CONNECT_TIMEOUT_MS = 10_000;
const POOL_WAIT_MS = 120_000;
const IDLE_CONNECTION_MS = 60_000;
const HEARTBEAT_TIMEOUT_MS = 5_000;
/** Longer than any timeout below, so only a connection that died on its own reaches it. */
const SOCKET_TIMEOUT_MS = 150_000;

const SESSION_SETTINGS = {
  ...PLANNER_SETTINGS,
  statement_timeout: '120s',
  lock_timeout: '90s',
  idle_in_transaction_session_timeout: '60s',
};

/** A pool has one timeout for both connecting and queueing, so its clients bring their own. */
class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({
      fallback_application_name: 'pokedex',
      ...config,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
    });
  }
}

export async function connectPostgresql(
  databaseUrl: string,
  onError: ErrorListener,
): Promise<Connection> {
  const { connectionString, withoutTls, schema, poolSize } = parseDatabaseUrl(databaseUrl);
  const usable = await findUsableConnectionString(connectionString, withoutTls);

  // A frozen database or a dead network closes nothing, so waiting queries must be aborted.
  const sockets = new Set<Socket>();
  const notifier = new NotifyConnection({
    createClient: () => createClient(usable, HEARTBEAT_TIMEOUT_MS),
    onUnresponsive: () => sockets.forEach(abortSocket),
  });
  function stream(): Socket {
    const socket = new Socket();
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    if (notifier.isUnresponsive) setImmediate(abortSocket, socket);
    return socket.setTimeout(SOCKET_TIMEOUT_MS, () => abortSocket(socket));
  }

  const pool = new pg.Pool({
    Client,
    stream,
    connectionString: usable,
    max: poolSize,
    connectionTimeoutMillis: POOL_WAIT_MS,
    idleTimeoutMillis: IDLE_CONNECTION_MS,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool does await it
    onConnect: (client) => configureSession(client, schema),
  });
  listenForErrors(pool, onError);
  return {
    pool,
    schema,
    peers: notifier,
    close: () => drain(pool).finally(() => notifier.close()),
  };
}

function abortSocket(socket: Socket): void {
  socket.destroy(new Error('PostgreSQL stopped answering.'));
}

/** Returns the connection string that reaches a usable database. */
async function findUsableConnectionString(
  connectionString: string,
  withoutTls?: string,
): Promise<string> {
  const client = createClient(connectionString);
  try {
    await client.connect();
    await checkEncoding(client);
    return connectionString;
  } catch (error) {
    if (withoutTls && messageOf(error).includes('does not support SSL')) {
      return await findUsableConnectionString(withoutTls);
    }
    throw error instanceof DatabaseOpenError ? error : explainConnectError(error, client);
  } finally {
    await client.end();
  }
}

function createClient(connectionString: string, queryTimeout?: number): Client {
  try {
    // Its errors also arrive through `connect` and `query`.
    return new Client({ connectionString, query_timeout: queryTimeout }).on(
      'error',
      () => undefined,
    );
  } catch (error) {
    throw new DatabaseOpenError(
      'UNUSABLE',
      `DATABASE_URL cannot be used (${messageOf(error)}). Check its percent-encoding and the files it names.`,
    );
  }
}

async function checkEncoding(client: Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding === 'UTF8') return;
  throw new DatabaseOpenError(
    'UNUSABLE',
    `Database "${client.database ?? ''}" is encoded in ${String(encoding)}, but names need UTF8. Create one with "createdb --encoding UTF8 --template template0".`,
  );
}

/** Set by query, since PgBouncer refuses unknown start-up parameters. */
async function configureSession(client: pg.ClientBase, schema: string): Promise<void> {
  const settings = { ...SESSION_SETTINGS, search_path: pg.escapeIdentifier(schema) };
  await client.query(
    `SELECT set_config(key, value, false) FROM json_each_text($1)
     UNION ALL
     -- Every other value already waits for the local disk, and some wait for a replica too.
     SELECT set_config('synchronous_commit', 'on', false)
     WHERE current_setting('synchronous_commit') = 'off'`,
    [JSON.stringify(settings)],
  );
}
