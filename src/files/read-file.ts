import { PokedexError } from '../domain/errors.js';
import type { ImportFormat, ReadFile } from '../domain/importing/file-records.js';
import { Problems } from '../domain/importing/problems.js';
import type { TableChoices } from '../domain/importing/table-report.js';
import { LIMITS } from '../domain/limits.js';
import { isBackup, parseJson, readBackup, startsLikeBackup } from './backup/read.js';
import { confirmFormat, detectFormat } from './choose-format.js';
import { LINE_FORMATS } from './formats.js';
import { ownSeparator } from './own-csv/own-rows.js';
import { ownExportFormat } from './own-export.js';
import { withoutCommaPadding } from './rows/comma-padding.js';
import { readSheet } from './sheet/read-sheet.js';
import { readDelimited } from './table/delimited.js';
import { readJsonLists } from './table/json-lists.js';
import { parseLooseJson } from './table/loose-json.js';
import { readNameLines } from './table/name-line.js';
import { isWorkbook, readWorkbook } from './table/workbook.js';
import { readLines } from './text/read-lines.js';
import { checkFileSize, readText } from './text/read-text.js';

type Source = string | Uint8Array;

const TABLE_FORMATS: readonly (ImportFormat | undefined)[] = [
  undefined,
  'CSV',
  'WORKBOOK',
  'JSON_LIST',
  'JSON',
];

/**
 * A file's good lines and its located problems. The format is detected unless it is named, and
 * `choices` imply a table. Bad content never throws; a file past the size limits throws LIMIT_EXCEEDED.
 */
export function readFile(
  source: Source,
  format?: ImportFormat,
  choices: TableChoices = {},
): ReadFile {
  if (hasAny(choices) && !TABLE_FORMATS.includes(format)) {
    const message = `Columns can be chosen only for the format CSV, WORKBOOK or JSON_LIST, but got ${String(format)}.`;
    throw new PokedexError('BAD_USER_INPUT', message);
  }
  const problems = new Problems();
  return read(source, format, choices, problems) ?? { records: null, problems };
}

function hasAny({ columns = [], sheet, headingLine, ticks }: TableChoices): boolean {
  return columns.length > 0 || (sheet ?? headingLine ?? ticks) !== undefined;
}

/** Null, with an error, for a file that cannot be read at all. */
function read(
  source: Source,
  format: ImportFormat | undefined,
  choices: TableChoices,
  problems: Problems,
): ReadFile | null {
  if (isWorkbook(source)) {
    checkFileSize(source, LIMITS.fileBytes);
    if (!TABLE_FORMATS.includes(format)) {
      const message = `Expected ${String(format)}, which is text, but got a workbook or an archive. Name no format.`;
      problems.errors.add(null, 'BAD_ENCODING', message);
      return null;
    }
    const tables = readWorkbook(source, problems);
    return tables && readSheet(tables, 'WORKBOOK', choices, problems);
  }
  const own = ownExportFormat(source);
  if (own !== undefined && own === (format ?? own)) {
    // Never split into lines, since their number has no limit.
    const text = readText(source, problems, LIMITS.backupBytes);
    return text === null ? null : (own === 'JSON' ? readJson : readCsv)(text, choices, problems);
  }
  const written = readLines(source, problems);
  if (written === null) return null;
  const lines = withoutCommaPadding(written);
  if (lines.every((line) => !/[^\s;]/.test(line))) {
    problems.errors.add(null, 'EMPTY_FILE', 'The file is empty.');
    return null;
  }
  const nameLine =
    (format ?? 'CSV') === 'CSV' && !choices.columns?.length ? readNameLines(lines) : undefined;
  if (nameLine) return readSheet([nameLine], 'CSV', choices, problems);
  const chosen =
    format && !hasAny(choices)
      ? confirmFormat(lines, format, problems)
      : detectFormat(lines, hasAny(choices), problems);
  if (chosen === undefined) return null;
  if (chosen === 'JSON') return readJson(written.join('\n'), choices, problems);
  if (chosen === 'CSV') return readCsv(written.join('\n'), choices, problems);
  return { records: LINE_FORMATS[chosen].read(lines, problems), problems };
}

function readCsv(text: string, choices: TableChoices, problems: Problems): ReadFile | null {
  const table = readDelimited(text, problems, ownSeparator(text));
  return table && readSheet([table], 'CSV', choices, problems);
}

function readJson(text: string, choices: TableChoices, problems: Problems): ReadFile | null {
  const strict = new Problems();
  const json = parseJson(text, strict);
  const root = json ? json.root : startsLikeBackup(text) ? undefined : parseLooseJson(text);
  if (root !== undefined && !isBackup(root))
    return readSheet(readJsonLists(root), 'JSON_LIST', choices, problems);
  problems.errors.addAll(strict.errors.contents);
  if (json === null) return null;
  if (hasAny(choices))
    throw new PokedexError('BAD_USER_INPUT', 'A backup has no columns or sheets to choose.');
  return { records: readBackup(json, problems), problems };
}
