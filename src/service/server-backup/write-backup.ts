import { existsSync } from 'node:fs';
import { open, writeFile, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Target } from '../../store/database/migrate.js';
import { connect, type DatabaseOptions } from '../../store/database/open-database.js';
import { noPokedexIn } from '../../store/server-backup/backup-error.js';
import { inSnapshot, type Snapshot } from '../../store/server-backup/snapshot.js';
import { ifThere, listSavedFiles } from '../saved-files.js';
import { chunksOf } from './file-handles.js';
import { FORMAT, VERSION, type Header } from './format.js';

function line(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

async function* linesOfFile(dataDir: string, name: string): AsyncGenerator<string> {
  const file = await ifThere(open(join(dataDir, name)));
  if (!file) return;
  try {
    yield line({ file: name });
    for await (const chunk of chunksOf(file)) yield line({ base64: chunk.toString('base64') });
    yield line({ base64: '' });
  } finally {
    await file.close();
  }
}

async function* contentOf(snapshot: Snapshot, dataDir: string): AsyncGenerator<string | Buffer> {
  const { migrations } = snapshot;
  const createdAt = new Date().toISOString();
  yield line({ format: FORMAT, version: VERSION, createdAt, migrations } satisfies Header);
  for (const name of await listSavedFiles(dataDir)) yield* linesOfFile(dataDir, name);
  yield* snapshot.rows();
  yield line({ end: true });
}

/** It takes a file rather than any stream, so that a slow reader cannot hold the database. */
export function writeBackup(
  database: Target,
  dataDir: string,
  file: FileHandle,
  signal?: AbortSignal,
): Promise<void> {
  return inSnapshot(database, (snapshot) =>
    pipeline(
      contentOf(snapshot, dataDir),
      createGzip({ chunkSize: 256 * 1024 }),
      (gzipped: AsyncIterable<Buffer>) => writeFile(file, gzipped),
      { signal },
    ),
  );
}

/** With no server. It neither creates nor migrates a database, so it is safe before an upgrade. */
export async function connectAndWriteBackup(
  options: DatabaseOptions,
  file: FileHandle,
): Promise<void> {
  const { dataDir, databaseUrl } = options;
  if (!databaseUrl && !existsSync(join(dataDir, 'database'))) throw noPokedexIn(dataDir);
  const database = await connect(options);
  await writeBackup(database, dataDir, file).finally(() => database.close());
}
