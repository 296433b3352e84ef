import { createWriteStream, existsSync, rmSync, statSync } from 'node:fs';
import { open, rename, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { pipeline } from 'node:stream/promises';
import { quote } from '../../domain/errors.js';
import { shortList } from '../../domain/short-list.js';
import { reasonOf } from '../../service/reason-of.js';
import { replacementOf } from '../../service/replace-file.js';
import { chunksOf, OWNER_ONLY, withScratchFile } from '../../service/server-backup/file-handles.js';
import { checkBackup, type Summary } from '../../service/server-backup/read-backup.js';
import { mayBeBackup } from '../../service/server-backup/read-lines.js';
import { connectAndWriteBackup } from '../../service/server-backup/write-backup.js';
import type { ConnectFlags } from '../command-options.js';
import { serverAddress, tokenOf, whenUnlocked } from '../connect.js';
import { findServer } from '../discovery.js';
import { CommandFailure, continueIfStdoutCloses, EXIT } from '../failure.js';
import { onInterrupt, withProgress } from '../progress.js';
import { readDataLocation } from '../settings.js';
import { describeBackup } from './describe-backup.js';
import { download } from './download.js';

const MAX_NAMED = 5;

interface Made extends Summary {
  /** For people to check, since a forgotten variable backs up another database. */
  readonly source: string;
}

/** PostgreSQL is read directly. The embedded database is read by the server that has it, if any. */
async function fill(file: FileHandle, flags: ConnectFlags): Promise<Made['source']> {
  const url = serverAddress(flags);
  if (url) return download(url, tokenOf(flags), file).then(() => new URL(url).origin);
  const location = readDataLocation(flags);
  const { dataDir, databaseUrl } = location;
  return whenUnlocked(location, async () => {
    const server = databaseUrl ? undefined : await findServer(location);
    if (server) return download(server.url, tokenOf(flags), file).then(() => server.url);
    // A failure that matters also fails a query.
    await connectAndWriteBackup({ ...location, onError: () => undefined }, file);
    return databaseUrl ? 'PostgreSQL' : `the embedded database in ${dataDir}`;
  });
}

/** Reads it back, so that only a whole backup replaces an earlier one. */
function make(file: FileHandle, flags: ConnectFlags): Promise<Made> {
  const checked = fill(file, flags).then(async (source) => ({
    ...(await checkBackup(file)),
    source,
  }));
  return withProgress('Backing up', checked);
}

function noTrainers({ source }: Made, outcome: string): CommandFailure {
  const message = `${outcome}, since there are no trainers in ${source}. Check --url, --data-dir or DATABASE_URL.`;
  return new CommandFailure(message);
}

async function toFile(path: string, flags: ConnectFlags): Promise<Made> {
  const { target, draft } = replacementOf(path);
  onInterrupt(() => rmSync(draft, { force: true }));
  const file = await open(draft, 'wx+', OWNER_ONLY).catch((error: unknown) => {
    throw new CommandFailure(`Cannot write ${path}: ${reasonOf(error)}.`);
  });
  try {
    const summary = await make(file, flags)
      .then((made) => file.sync().then(() => made))
      .finally(() => file.close());
    if (summary.trainers === 0 && existsSync(target) && statSync(target).size > 0) {
      throw noTrainers(summary, `${path} was left as it is`);
    }
    await rename(draft, target);
    return summary;
  } finally {
    await rm(draft, { force: true });
  }
}

function toStream(path: string, flags: ConnectFlags): Promise<Made> {
  onInterrupt();
  // A reader that leaves early has no backup, so that must end as a failure.
  continueIfStdoutCloses();
  return withScratchFile(async (file) => {
    const summary = await make(file, flags);
    // Whoever reads it may be about to replace a good one.
    if (summary.trainers === 0) throw noTrainers(summary, 'Nothing was written');
    await pipeline(chunksOf(file), path === '-' ? process.stdout : createWriteStream(path));
    return summary;
  });
}

export async function backUp(path: string, flags: ConnectFlags): Promise<void> {
  if (path === '-' && process.stdout.isTTY) {
    throw new CommandFailure(
      'A backup is not text, but stdout is a terminal. Redirect it, and give "docker compose exec" the flag -T.',
      EXIT.usage,
    );
  }
  const existing = path === '-' ? undefined : statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) {
    throw new CommandFailure(`${path} is a folder. Give a file's name.`, EXIT.usage);
  }
  if (existing?.isFile()) {
    const file = await open(path);
    if (!(await mayBeBackup(file).finally(() => file.close())))
      throw new CommandFailure(
        `${path} is not a backup, and was left as it is. Give another name.`,
      );
  }
  // A pipe or a device is written to, never replaced.
  const isStream = path === '-' || existing?.isFile() === false;
  const summary = await (isStream ? toStream : toFile)(path, flags).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).syscall !== 'write') throw error;
    const where = isStream ? `${path}, or its copy in ${tmpdir()}` : path;
    throw new CommandFailure(`Cannot write the backup to ${where}: ${reasonOf(error)}.`);
  });
  console.error(`Backed up ${describeBackup(summary)} from ${summary.source}.`);
  if (summary.offWithoutFile.length > 0) {
    const handles = shortList(summary.offWithoutFile.map(quote), MAX_NAMED);
    console.error(
      `warning: The data directory has no pokedex.txt of ${handles}, whose Pokédex is off. Any edits to it are not in the backup. Check --data-dir.`,
    );
  }
}
