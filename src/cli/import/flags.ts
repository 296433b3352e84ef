// A reading as what to give `pokedex import`.
import type { ImportReportDetailsFragment as Report, TableReading } from '../../client/index.js';
import { formatName } from '../command-options.js';
import { isAboutSheets } from './answers.js';
import type { Import } from './imports.js';
import { readingJson } from './reading-file.js';
import { escapeForShell, shellFlag } from '../escape.js';

export type Flag = readonly [name: string, value?: string];

export function tableFlags(table: TableReading): Flag[] {
  const { sheet, headingLine, columns, ticks, everyRow } = table;
  const flags = (name: string, ...values: (string | number | null | undefined)[]): Flag[] =>
    values.filter((value) => value != null).map((value) => [name, String(value)]);
  const places = (columns ?? []).map(({ field, column }) => `${formatName(field)}=${column ?? ''}`);
  const shiny: Flag[] = everyRow?.shiny == null ? [] : [[everyRow.shiny ? 'shiny' : 'no-shiny']];
  return [
    ...flags('sheet', sheet),
    ...flags('heading-line', headingLine),
    ...flags('column', ...places),
    ...flags('tick', ...(ticks?.length === 0 ? [''] : (ticks ?? []))),
    ...shiny,
    ...flags('form', everyRow?.form),
    ...flags('game', everyRow?.game),
  ];
}

/** They are one line, since `--escaped` holds for them all. */
export function flagLine(flags: readonly Flag[]): string {
  const words = flags.map(([name, value]) =>
    value === undefined ? `--${name}` : shellFlag(name, value),
  );
  if (flags.some(([, value = '']) => escapeForShell(value) !== value)) words.push('--escaped');
  return words.join(' ');
}

/** How many sheets `--all-sheets` reads, if the report shows it. A caller may have named hidden ones. */
function countAllSheets(one: Import, report: Report): number | undefined {
  if (one.sheets === 'NAMED') return undefined;
  const asked = (report.question ? [report.question] : [])
    .concat(report.doubts)
    .find(isAboutSheets);
  if (asked) return Math.max(...asked.answers.map(({ tables }) => tables?.length ?? 0));
  return report.warnings.some(isAboutSheets) ? undefined : report.reading?.length;
}

/** Undefined if the tables are not all read alike, since a flag holds for every sheet. */
export function readingFlags(
  one: Import,
  report: Report,
  tables: readonly TableReading[],
): string | undefined {
  const each = tables.map((table) => tableFlags({ ...table, sheet: null }));
  if (new Set(each.map(flagLine)).size > 1) return undefined;
  const named = tables.flatMap(({ sheet }) => tableFlags({ sheet }));
  const isAll = tables.length === countAllSheets(one, report);
  const sheets: Flag[] = tables.length > 1 && isAll ? [['all-sheets']] : named;
  return flagLine([...sheets, ...(each[0] ?? [])]);
}

export function readingToSave({ layoutKey }: Report, tables: TableReading[]): string {
  return `--reading FILE, where FILE holds: ${readingJson({ layoutKey, tables })}`;
}

/** What the command line said of the reading. */
export function givenFlags({ options, stated, sheets, saved }: Import): string {
  if (saved) return '--reading';
  const names = sheets === 'NAMED' ? (options.tables ?? [options]) : [];
  return flagLine([
    ...names.flatMap(({ sheet }) => tableFlags({ sheet })),
    ...(sheets === 'ALL' ? [['all-sheets'] as const] : []),
    ...tableFlags(stated),
  ]);
}
