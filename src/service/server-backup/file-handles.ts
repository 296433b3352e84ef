import { randomUUID } from 'node:crypto';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CHUNK_BYTES = 256 * 1024;

export const OWNER_ONLY = 0o600;

/** A temporary file with no name, so that even a kill leaves nothing behind. */
export async function withScratchFile<Result>(
  work: (file: FileHandle) => Promise<Result>,
): Promise<Result> {
  const path = join(tmpdir(), `pokedex-${randomUUID()}.tmp`);
  const file = await open(path, 'wx+', OWNER_ONLY);
  try {
    await unlink(path);
    return await work(file);
  } finally {
    await file.close();
  }
}

/** From the start. Unlike a read stream, it leaves the file open when it is abandoned. */
export async function* chunksOf(file: FileHandle): AsyncGenerator<Buffer, void> {
  for (let position = 0; ;) {
    const { buffer, bytesRead } = await file.read({
      buffer: Buffer.allocUnsafe(CHUNK_BYTES),
      position,
    });
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}
