// How a command finds the server that holds a data directory. Each `serve` leaves a note there.
// A note outlives a killed server, and ports are reused, so the note does not give the server's
// address: it names a loopback port on which that very process proves itself and tells it.
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { CommandFailure, EXIT } from './failure.js';
import { patientFetch } from './patient-fetch.js';
import type { Place } from './settings.js';

const NOTE_NAME = /^server-[\da-f-]{36}\.json$/;
const LONGEST_START_MILLISECONDS = 120_000;

interface Note {
  readonly id: string;
  readonly pid: number;
  readonly port: number;
  /** Tells the directory from a copy of it. */
  readonly dataDir: string;
  /** Null for the embedded database. */
  readonly database: string | null;
}

type FoundNote = Note & { readonly file: string };

export interface Announcement {
  /** Answers those who wait, and all who ask later. */
  ready(url: string): void;
  withdraw(): Promise<void>;
}

export interface FoundServer {
  readonly url: string;
  isStillThere(): Promise<boolean>;
}

/** Hashed, since the URL may hold a password. */
function databaseOf({ databaseUrl }: Place): string | null {
  return databaseUrl ? createHash('sha256').update(databaseUrl).digest('hex') : null;
}

async function readNotes(dataDir: string): Promise<FoundNote[]> {
  const names = await readdir(dataDir).catch(() => []);
  const notes: FoundNote[] = [];
  for (const file of names
    .filter((name) => NOTE_NAME.test(name))
    .map((name) => join(dataDir, name))) {
    try {
      notes.push({ ...(JSON.parse(await readFile(file, 'utf8')) as Note), file });
    } catch {
      // It is being written, or was just removed.
    }
  }
  return notes;
}

function isRunning({ pid }: Note): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** The address of the note's server, once it has started. Undefined if it is gone. */
async function ask(note: FoundNote): Promise<string | undefined> {
  if (!isRunning(note)) return undefined;
  const signal = AbortSignal.timeout(LONGEST_START_MILLISECONDS);
  try {
    const response = await patientFetch(`http://127.0.0.1:${note.port}`, { signal });
    const { id, url } = (await response.json()) as { id?: string; url?: string };
    return id === note.id ? url : undefined;
  } catch {
    if (!signal.aborted) return undefined;
    const message = `Process ${note.pid} does not answer. If it is no Pokédex server, remove ${note.file}.`;
    throw new CommandFailure(message, EXIT.unavailable);
  }
}

/** With a database URL, only a server on that database counts. Without, the embedded one is first. */
export async function findServer(place: Place): Promise<FoundServer | undefined> {
  const dataDir = await realpath(place.dataDir).catch(() => undefined);
  const database = databaseOf(place);
  const notes = (await readNotes(place.dataDir))
    .filter((note) => note.dataDir === dataDir && (database === null || note.database === database))
    .sort((a, b) => Number(a.database !== null) - Number(b.database !== null));
  for (const note of notes) {
    const url = await ask(note);
    if (url) return { url, isStillThere: async () => (await ask(note)) === url };
  }
  return undefined;
}

/** Call it before the server starts, so that commands wait for it instead of taking its database. */
export async function announce(place: Place): Promise<Announcement> {
  const id = randomUUID();
  const file = join(place.dataDir, `server-${id}.json`);
  let ready: Announcement['ready'] = () => undefined;
  const address = new Promise<string>((resolve) => (ready = resolve));
  const beacon = createServer((_request, response) => {
    void address.then((url) => response.end(JSON.stringify({ id, url })));
  });

  try {
    await mkdir(place.dataDir, { recursive: true, mode: 0o700 });
    await once(beacon.listen(0, '127.0.0.1'), 'listening');
    const { port } = beacon.address() as AddressInfo;
    const dataDir = await realpath(place.dataDir);
    const note: Note = { id, pid: process.pid, port, dataDir, database: databaseOf(place) };
    await writeFile(file, `${JSON.stringify(note)}\n`, { mode: 0o600 });
    for (const old of await readNotes(dataDir)) if (!isRunning(old)) await rm(old.file);
  } catch {
    // A server on PostgreSQL runs without a writable directory, and any other says what is wrong.
  }

  return {
    ready,
    async withdraw() {
      beacon.close().closeAllConnections();
      await rm(file).catch(() => undefined);
    },
  };
}
