import { fstatSync, statSync, type BigIntStats } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { replaceFile } from '../service/replace-file.js';
import { CommandFailure, reasonOf } from './failure.js';

/** `/dev/stdout` may lead to a file that the shell opened, with other output before and after ours. */
function ownStreamTo(file: BigIntStats): NodeJS.WriteStream | undefined {
  return [process.stdout, process.stderr].find(({ fd }) => {
    const { dev, ino } = fstatSync(fd, { bigint: true });
    return dev === file.dev && ino === file.ino;
  });
}

/** Afterwards the file holds either the whole text or what it held before. */
export async function writeOutput(path: string, text: string): Promise<void> {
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
