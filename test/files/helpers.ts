import { readFileSync } from 'node:fs';
import { backupParts } from '../../src/files/backup/write.js';
import { csvRows } from '../../src/files/own-csv/write.js';
import { readFile } from '../../src/files/read-file.js';
import { inChunks, withinBackupLimit } from '../../src/files/text/export-text.js';

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

const written = (parts) => [...withinBackupLimit(inChunks(parts))].join('');
export const asJson = (backup) => written(backupParts(backup));
export const asCsv = (backup) => written(csvRows(backup));

const located = (list) => list.inLineOrder().map(({ line, code }) => `${line} ${code}`);

/** A file's records without their line numbers, and its problems as "line CODE". */
export function read(source, format?) {
  const { records, problems } = readFile(source, format);
  return {
    records: JSON.parse(
      JSON.stringify(records, (key, value) => (key === 'line' ? undefined : value)),
    ),
    errors: located(problems.errors),
    warnings: located(problems.warnings),
  };
}

export const firstError = (source, format?) =>
  readFile(source, format).problems.errors.inLineOrder()[0]?.message;
