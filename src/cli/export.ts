import { fstatSync, statSync, type BigIntStats } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { ExportFormat } from '../client/index.js';
import { replaceFile } from '../service/replace-file.js';
import { withClient } from './connect.js';
import { CommandFailure, reasonOf } from './failure.js';
import type { ExportFlags } from './command-options.js';
import { onInterrupt, withProgress } from './progress.js';

const FORMAT_OF_EXTENSION: Readonly<Record<string, ExportFormat>> = {
  '.csv': 'CSV',
  '.json': 'JSON',
};

/** `/dev/stdout` may be redirected to a file, and replacing that would lose other output. */
function ownStreamTo(file: BigIntStats): NodeJS.WriteStream | undefined {
  return [process.stdout, process.stderr].find(({ fd }) => {
    const { dev, ino } = fstatSync(fd, { bigint: true });
    return dev === file.dev && ino === file.ino;
  });
}

/** Afterwards the file holds either the whole text or what it held before. `-` is stdout. */
export async function writeOutput(path: string, text: string): Promise<void> {
  if (path === '-') return void process.stdout.write(text);
  try {
    const existing = statSync(path, { throwIfNoEntry: false, bigint: true });
    const stream = existing?.isFile() && ownStreamTo(existing);
    if (stream) stream.write(text);
    else if (!existing || existing.isFile()) replaceFile(path, text);
    // A pipe or a device is written to, never replaced.
    else await writeFile(path, text);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
    throw new CommandFailure(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}

export async function exportFile(flags: ExportFlags): Promise<void> {
  const { output = '-', format = FORMAT_OF_EXTENSION[extname(output).toLowerCase()] } = flags;
  onInterrupt();
  // The database is free again before anything is written, however slow the reader is.
  const text = await withClient(flags, (client) =>
    withProgress('Exporting', client.exportFile({ format })),
  );
  await writeOutput(output, text);
}
