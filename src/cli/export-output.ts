import { randomUUID } from 'node:crypto';
import { chmodSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CommandFailure, reasonOf } from './failure.js';

/**
 * Synchronous, so that Ctrl-C is heard only once the draft is gone. write-file-atomic will not do:
 * it takes the short write of a full disk for a whole one.
 */
function replaceFile(path: string, text: string, mode?: number): void {
  const draft = join(dirname(path), `.pokedex-${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, text, { flag: 'wx', flush: true, mode });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Afterwards the file holds either the whole text or what it held before. */
export async function writeOutput(path: string, text: string): Promise<void> {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing) replaceFile(path, text);
    else if (existing.isFile()) replaceFile(realpathSync(path), text, existing.mode);
    // A pipe or a device is written to, never replaced.
    else await writeFile(path, text);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
    throw new CommandFailure(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}
