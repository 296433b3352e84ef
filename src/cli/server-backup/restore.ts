import { createReadStream } from 'node:fs';
import { open, stat, writeFile, type FileHandle } from 'node:fs/promises';
import { DatabaseOpenError } from '../../service/open-service.js';
import { withScratchFile } from '../../service/server-backup/file-handles.js';
import type { Summary } from '../../service/server-backup/read-backup.js';
import { restoreBackup } from '../../service/server-backup/restore-backup.js';
import { serverAddress } from '../connect.js';
import { findServer } from '../discovery.js';
import { CommandFailure, EXIT } from '../failure.js';
import { onInterrupt, withProgress } from '../progress.js';
import { readDataLocation, type SettingFlags } from '../settings.js';
import { describeBackup } from './describe-backup.js';

/** A backup is read more than once, so one that comes through a pipe is copied first. */
async function withInput(
  path: string,
  work: (file: FileHandle) => Promise<Summary>,
): Promise<Summary> {
  const given = path === '-' ? undefined : await stat(path);
  if (given?.isDirectory()) throw new CommandFailure(`${path} is a folder, not a backup.`);
  if (given?.isFile()) {
    const file = await open(path);
    return work(file).finally(() => file.close());
  }
  return withScratchFile(async (file) => {
    await writeFile(file, given ? createReadStream(path) : process.stdin);
    return work(file);
  });
}

export async function restore(path: string, flags: SettingFlags): Promise<void> {
  if (path === '-' && process.stdin.isTTY) {
    throw new CommandFailure('Expected a backup on stdin, but that is a terminal.', EXIT.usage);
  }
  const location = readDataLocation(flags);
  if (!location.databaseUrl && serverAddress(flags)) {
    throw new CommandFailure(
      'A restore cannot go through the server at POKEDEX_SERVER_URL. Give --data-dir or --database-url.',
      EXIT.usage,
    );
  }
  if (!location.databaseUrl && (await findServer(location))) {
    throw new CommandFailure(
      `A server is running on ${location.dataDir}. Stop it first, or if it uses PostgreSQL, give its DATABASE_URL.`,
    );
  }
  onInterrupt();
  // A failure that matters also fails a query.
  const options = { ...location, onError: () => undefined };
  const restoring = withInput(path, (file) => restoreBackup(file, options));
  const summary = await withProgress('Restoring', restoring).catch((error: unknown) => {
    const isUnreachable = error instanceof DatabaseOpenError && error.reason === 'UNREACHABLE';
    throw isUnreachable ? new CommandFailure(error.message, EXIT.unavailable) : error;
  });
  console.error(`Restored ${describeBackup(summary)}, as of ${summary.createdAt}.`);
}
