import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { LIMITS } from '../domain/limits.js';
import { CommandFailure, reasonOf } from './failure.js';

export const STDIN = '-';

export interface InputFile {
  /** What messages call it. */
  readonly name: string;
  readonly bytes: Buffer;
}

function checkSize(size: number): void {
  if (size <= LIMITS.fileBytes) return;
  throw new Error(
    `a file may have up to ${LIMITS.fileBytes / 1024 ** 2} MB, but this one has more`,
  );
}

export async function readInput(path: string): Promise<InputFile> {
  const name = path === STDIN ? '<stdin>' : path;
  try {
    if (path !== STDIN) checkSize((await stat(path)).size);
    else if (process.stdin.isTTY) console.error('Reading from the keyboard. Ctrl-D ends the file.');
    const stream: AsyncIterable<Buffer> = path === STDIN ? process.stdin : createReadStream(path);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream) {
      // A pipe does not tell its size beforehand.
      checkSize((size += chunk.length));
      chunks.push(chunk);
    }
    return { name, bytes: Buffer.concat(chunks) };
  } catch (error) {
    throw new CommandFailure(`Cannot read ${name}: ${reasonOf(error)}.`);
  }
}
