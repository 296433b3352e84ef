import type { Connection, ErrorListener } from '../connection.js';
import { DatabaseOpenError, messageOf } from '../open-error.js';
import { beginWithSettings, Client, type ClientConfig } from './client.js';
import { explainConnectError } from './explain-connect-error.js';
import { parseDatabaseUrl, type DatabaseAddress } from './parse-database-url.js';
import { Pools } from './pools.js';
import { readNews } from './read-news.js';
import { unusableUrl } from './url-errors.js';

export async function connectPostgresql(
  databaseUrl: string,
  onError: ErrorListener,
): Promise<Connection> {
  const address = parseDatabaseUrl(databaseUrl);
  const { schema } = address;
  const pools = new Pools(await findUsableConfig(address), address.connectionLimit, onError);
  return {
    pool: pools.work,
    schema,
    peers: {
      newsSince: (cursor) => readNews(pools, schema, cursor),
      isSilent: () => pools.isSilent,
      isBusy: () => pools.isBusy,
    },
    ping: () => pools.heartbeat('SELECT 1'),
    close: () => pools.close(),
  };
}

/** Connects once, to find out what is wrong or how to connect from now on. */
async function findUsableConfig(address: DatabaseAddress): Promise<ClientConfig> {
  const config = { ...address.config, auth: address.auth };
  const client = createClient(config);
  try {
    await client.connect();
    const encoding = await settingOf(client, 'server_encoding');
    if (encoding !== 'UTF8') {
      throw new DatabaseOpenError(
        'UNUSABLE',
        `Database "${client.database ?? ''}" is encoded in ${encoding}, but names need UTF8. Create one with "createdb --encoding UTF8 --template template0".`,
      );
    }
    const begin = beginWithSettings(address.schema, await settingOf(client, 'synchronous_commit'));
    return { ...config, begin };
  } catch (error) {
    if (!address.isTlsOptional || !messageOf(error).includes('does not support SSL')) {
      throw error instanceof DatabaseOpenError ? error : explainConnectError(error, client);
    }
  } finally {
    await client.end();
  }
  return findUsableConfig({ ...address, config: { ...config, ssl: false }, isTlsOptional: false });
}

function createClient(config: ClientConfig): Client {
  try {
    // Its errors also arrive through `connect` and `query`.
    return new Client(config).on('error', () => undefined);
  } catch (error) {
    throw unusableUrl(messageOf(error));
  }
}

async function settingOf(client: Client, name: string): Promise<string> {
  const { rows } = await client.query<Record<string, string>>(`SHOW ${name}`);
  return rows[0]?.[name] ?? '';
}
