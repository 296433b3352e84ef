import { startsLikeBackup } from './backup/read.js';
import { findHeading } from './own-csv/read-table.js';
import { startOf } from './text/start-of.js';

/** Which of our own exports a file is, if any. Its first bytes are enough to tell. */
export function ownExportFormat(source: string | Uint8Array): 'JSON' | 'CSV' | undefined {
  const start = startOf(source);
  // Text in a code fence was pasted, and is read by lines like any other.
  if (start.trimStart().startsWith('```')) return undefined;
  if (startsLikeBackup(start)) return 'JSON';
  return findHeading(start) && 'CSV';
}
