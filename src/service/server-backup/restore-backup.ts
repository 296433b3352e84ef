import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { connect, type DatabaseOptions } from '../../store/database/open-database.js';
import { DatabaseOpenError, messageOf } from '../../store/database/open-error.js';
import { BackupError } from '../../store/server-backup/backup-error.js';
import {
  findMigrations,
  restoreDatabase,
  type Loader,
} from '../../store/server-backup/restore-database.js';
import { writeAtomically } from '../saved-files.js';
import { checkBackup, readBackup, type Summary } from './read-backup.js';

async function sha256Of(content: AsyncIterable<Buffer>): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of content) hash.update(chunk);
  return hash.digest('hex');
}

/** The same file may be there: from a restore that was killed, or on a move to PostgreSQL. */
async function requireNoOther(path: string, content: AsyncIterable<Buffer>): Promise<void> {
  if (!existsSync(path)) return;
  if ((await sha256Of(createReadStream(path))) === (await sha256Of(content))) return;
  throw new BackupError(
    `${path} differs from the backup's, and is never overwritten. Move the folders "trainers" and "receipts" away, or use another data directory.`,
  );
}

async function load(file: FileHandle, dataDir: string, loader: Loader): Promise<void> {
  for await (const entry of readBackup(file)) {
    if (entry.kind === 'rows') await loader.insert(entry.table, entry.lines);
    if (entry.kind === 'file') await requireNoOther(join(dataDir, entry.name), entry.content);
  }
  // Files are written once every row is accepted, but before the commit: after it, a restore that
  // was killed could not be run again.
  for await (const entry of readBackup(file)) {
    if (entry.kind === 'rows') return;
    if (entry.kind !== 'file' || existsSync(join(dataDir, entry.name))) continue;
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await writeAtomically(join(dataDir, entry.name), entry.content);
    await loader.keepAlive();
  }
}

/** The whole file is checked before the database is even opened. */
export async function restoreBackup(file: FileHandle, options: DatabaseOptions): Promise<Summary> {
  const summary = await checkBackup(file);
  const migrations = findMigrations(summary.migrations);
  const database = await connect(options);
  try {
    await restoreDatabase(database, migrations, (loader) => load(file, options.dataDir, loader));
  } catch (error) {
    if (error instanceof BackupError || error instanceof DatabaseOpenError) throw error;
    throw new BackupError(
      `The restore stopped (${messageOf(error)}). It is all or nothing, so run it again.`,
    );
  } finally {
    await database.close();
  }
  return summary;
}
