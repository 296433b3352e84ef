import type { ImportFormat, ReadFile } from '../domain/importing/file-records.js';
import { Problems } from '../domain/importing/problems.js';
import { confirmFormat, detectFormat } from './choose-format.js';
import { FORMATS } from './formats.js';
import { withoutCommaPadding } from './rows/comma-padding.js';
import { readLines } from './text/read-lines.js';

/**
 * A file's good lines and its located problems. The format is detected unless it is named.
 * Bad content never throws; a file past the size limits throws LIMIT_EXCEEDED.
 */
export function readFile(source: string | Uint8Array, format?: ImportFormat): ReadFile {
  const problems = new Problems();
  const written = readLines(source, problems);
  if (written === null) return { records: null, problems };
  const lines = withoutCommaPadding(written);
  if (lines.every((line) => !/[^\s;]/.test(line))) {
    problems.errors.add(null, 'EMPTY_FILE', 'The file is empty.');
    return { records: null, problems };
  }
  const chosen = format ? confirmFormat(lines, format, problems) : detectFormat(lines, problems);
  return { records: chosen ? FORMATS[chosen].read(lines, problems) : null, problems };
}
