import { PokedexError } from '../domain/errors.js';
import type { ColumnChoice } from '../domain/importing/collection-records.js';
import type { FileRecords, ImportFormat, ReadFile } from '../domain/importing/file-records.js';
import { Problems } from '../domain/importing/problems.js';
import { LIMITS } from '../domain/limits.js';
import { readBackup } from './backup/read.js';
import { confirmFormat, detectFormat } from './choose-format.js';
import { FORMATS } from './formats.js';
import { findHeading } from './own-csv/read-csv-rows.js';
import { readOwnCsv } from './own-csv/read.js';
import { ownExportFormat } from './own-export.js';
import { withoutCommaPadding } from './rows/comma-padding.js';
import { readSheet } from './sheet/read-sheet.js';
import { readLines } from './text/read-lines.js';
import { readText } from './text/read-text.js';

type Source = string | Uint8Array;

/**
 * A file's good lines and its located problems. The format is detected unless it is named, and
 * `columns` imply CSV. Bad content never throws; a file past the size limits throws LIMIT_EXCEEDED.
 */
export function readFile(
  source: Source,
  format?: ImportFormat,
  columns: readonly ColumnChoice[] = [],
): ReadFile {
  if (columns.length > 0 && format !== undefined && format !== 'CSV') {
    const message = `Columns can be chosen only for the format CSV, but got ${format}.`;
    throw new PokedexError('BAD_USER_INPUT', message);
  }
  const problems = new Problems();
  const own = columns.length === 0 ? ownExportFormat(source) : undefined;
  const records =
    own !== undefined && own === (format ?? own)
      ? readOwnExport(source, own, problems)
      : readByLines(source, format, columns, problems);
  return { records, problems };
}

/** Never split into lines, since their number has no limit. */
function readOwnExport(
  source: Source,
  format: 'JSON' | 'CSV',
  problems: Problems,
): FileRecords | null {
  const text = readText(source, problems, LIMITS.backupBytes);
  if (text === null) return null;
  if (format === 'JSON') return readBackup(text, problems);
  const heading = findHeading(text);
  return heading ? readOwnCsv(text, heading, problems) : readByLines(text, format, [], problems);
}

function readByLines(
  source: Source,
  format: ImportFormat | undefined,
  columns: readonly ColumnChoice[],
  problems: Problems,
): FileRecords | null {
  const written = readLines(source, problems);
  if (written === null) return null;
  const lines = withoutCommaPadding(written);
  if (lines.every((line) => !/[^\s;]/.test(line))) {
    problems.errors.add(null, 'EMPTY_FILE', 'The file is empty.');
    return null;
  }
  if (columns.length > 0) return readSheet(written, problems, columns);
  const chosen = format ? confirmFormat(lines, format, problems) : detectFormat(lines, problems);
  return chosen ? FORMATS[chosen].read(lines, problems) : null;
}
