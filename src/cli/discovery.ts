// How a command finds the server that holds a data directory. Each `serve` writes a record there.
// A record outlives a killed server, and ports are reused, so it does not hold the server's URL.
// It names a loopback port, on which that process answers with the record's id and its URL.
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { CommandFailure, EXIT } from './failure.js';
import { fetchWithoutTimeout } from './fetch-without-timeout.js';
import type { DataLocation } from './settings.js';

const RECORD_FILE_NAME = /^server-[\da-f-]{36}\.json$/;
const MAX_START_MILLISECONDS = 120_000;

interface ServerRecord {
  readonly id: string;
  readonly pid: number;
  readonly port: number;
  /** Tells the directory from a copy of it. */
  readonly dataDir: string;
  /** Null for the embedded database. */
  readonly database: string | null;
}

type FoundRecord = ServerRecord & { readonly file: string };

interface Registration {
  /** Publishes the URL. Commands that ask earlier wait for it. */
  ready(url: string): void;
  unregister(): Promise<void>;
}

export interface FoundServer {
  readonly url: string;
  isStillRunning(): Promise<boolean>;
}

/** Hashed, since the URL may hold a password. */
function databaseHash({ databaseUrl }: DataLocation): string | null {
  return databaseUrl ? createHash('sha256').update(databaseUrl).digest('hex') : null;
}

async function readRecords(dataDir: string): Promise<FoundRecord[]> {
  const names = await readdir(dataDir).catch(() => []);
  const records: FoundRecord[] = [];
  for (const file of names
    .filter((name) => RECORD_FILE_NAME.test(name))
    .map((name) => join(dataDir, name))) {
    try {
      records.push({ ...(JSON.parse(await readFile(file, 'utf8')) as ServerRecord), file });
    } catch {
      // It is being written, or was just removed.
    }
  }
  return records;
}

function isRunning({ pid }: ServerRecord): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** The address of the record's server, once it has started. Undefined if it is gone. */
async function resolveUrl(record: FoundRecord): Promise<string | undefined> {
  if (!isRunning(record)) return undefined;
  const signal = AbortSignal.timeout(MAX_START_MILLISECONDS);
  try {
    const response = await fetchWithoutTimeout(`http://127.0.0.1:${record.port}`, { signal });
    const { id, url } = (await response.json()) as { id?: string; url?: string };
    return id === record.id ? url : undefined;
  } catch {
    if (!signal.aborted) return undefined;
    const message = `Process ${record.pid} does not answer. If it is no Pokédex server, remove ${record.file}.`;
    throw new CommandFailure(message, EXIT.unavailable);
  }
}

/** With a database URL, only a server on that database counts. Without, the embedded one is first. */
export async function findServer(location: DataLocation): Promise<FoundServer | undefined> {
  const dataDir = await realpath(location.dataDir).catch(() => undefined);
  const database = databaseHash(location);
  const records = (await readRecords(location.dataDir))
    .filter(
      (record) => record.dataDir === dataDir && (database === null || record.database === database),
    )
    .sort((a, b) => Number(a.database !== null) - Number(b.database !== null));
  for (const record of records) {
    const url = await resolveUrl(record);
    if (url) return { url, isStillRunning: async () => (await resolveUrl(record)) === url };
  }
  return undefined;
}

/** Call it before the server starts, so that commands wait for it instead of taking its database. */
export async function registerServer(location: DataLocation): Promise<Registration> {
  const id = randomUUID();
  const file = join(location.dataDir, `server-${id}.json`);
  let ready: Registration['ready'] = () => undefined;
  const address = new Promise<string>((resolve) => (ready = resolve));
  const identityServer = createServer((_request, response) => {
    void address.then((url) => response.end(JSON.stringify({ id, url })));
  });

  try {
    await mkdir(location.dataDir, { recursive: true, mode: 0o700 });
    await once(identityServer.listen(0, '127.0.0.1'), 'listening');
    const { port } = identityServer.address() as AddressInfo;
    const dataDir = await realpath(location.dataDir);
    const record: ServerRecord = {
      id,
      pid: process.pid,
      port,
      dataDir,
      database: databaseHash(location),
    };
    await writeFile(file, `${JSON.stringify(record)}\n`, { mode: 0o600 });
    for (const old of await readRecords(dataDir)) if (!isRunning(old)) await rm(old.file);
  } catch {
    // A server on PostgreSQL needs no writable directory, and the embedded one reports this itself.
  }

  return {
    ready,
    async unregister() {
      identityServer.close().closeAllConnections();
      await rm(file).catch(() => undefined);
    },
  };
}
