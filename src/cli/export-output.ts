import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { replaceFile } from '../service/replace-file.js';
import { CommandFailure, reasonOf } from './failure.js';

/** Afterwards the file holds either the whole text or what it held before. */
export async function writeOutput(path: string, text: string): Promise<void> {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing || existing.isFile()) replaceFile(path, text);
    // A pipe or a device is written to, never replaced.
    else await writeFile(path, text);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
    throw new CommandFailure(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}
