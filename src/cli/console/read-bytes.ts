import { readFileSync, statSync } from 'node:fs';
import { LIMITS } from '../../domain/limits.js';

/** A file's bytes, or undefined if there is no such file. One past the limit is not read. */
export function readBytes(path: string): Buffer | undefined {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) return undefined;
  if (size <= LIMITS.fileBytes) return readFileSync(path);
  throw Object.assign(new Error(`${path} is too large.`), { code: 'EFBIG' });
}

/** The code of a failure of the file system, such as EACCES. Any other error is thrown on. */
export function systemCode(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (/^(E[A-Z]+|UNKNOWN)$/.test(code)) return code;
  throw error;
}
