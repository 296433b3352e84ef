import { Problems } from '../domain/importing/problems.js';
import { startsLikeBackup } from './backup/read.js';
import { ownSeparator } from './own-csv/own-rows.js';
import { decode } from './text/decode.js';

const START_LENGTH = 16_384;

/** A file's first characters, whatever its size. */
function startOf(source: string | Uint8Array): string {
  const text =
    typeof source === 'string'
      ? source.slice(0, START_LENGTH)
      : decode(source.subarray(0, START_LENGTH), new Problems());
  return text.replace(/^\ufeff/, '');
}

/** Which of our own exports a file is, if any. Its first bytes are enough to tell. */
export function ownExportFormat(source: string | Uint8Array): 'JSON' | 'CSV' | undefined {
  const start = startOf(source);
  // Text in a code fence was pasted, and is read by lines like any other.
  if (start.trimStart().startsWith('```')) return undefined;
  if (startsLikeBackup(start)) return 'JSON';
  return ownSeparator(start) === undefined ? undefined : 'CSV';
}
