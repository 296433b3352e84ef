import { randomUUID } from 'node:crypto';
import { chmodSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { chmod, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

export type Content = string | Uint8Array | AsyncIterable<Uint8Array>;

interface Replacement {
  readonly target: string;
  readonly draft: string;
  readonly mode: number | undefined;
}

export function replacementOf(path: string): Replacement {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode;
  const target = mode === undefined ? path : realpathSync(path);
  return { target, draft: join(dirname(target), `.pokedex-${randomUUID()}.tmp`), mode };
}

/**
 * Afterwards the file holds either the whole content or what it held before. A link is followed, and
 * permissions are kept.
 *
 * Synchronous, so that Ctrl-C is heard only once the draft is gone. write-file-atomic will not do:
 * it takes the short write of a full disk for a whole one.
 */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const { target, draft, mode } = replacementOf(path);
  try {
    writeFileSync(draft, content, { flag: 'wx', flush: true, mode });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** For the server, whose other requests must not wait for the disk. */
export async function replaceFileAsync(path: string, content: Content): Promise<void> {
  const { target, draft, mode } = replacementOf(path);
  try {
    await writeFile(draft, content, { flag: 'wx', flush: true, mode });
    if (mode !== undefined) await chmod(draft, mode);
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}
