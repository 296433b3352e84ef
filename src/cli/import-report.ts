import type { ImportReportDetailsFragment as Report } from '../client/index.js';
import { quote } from '../domain/errors.js';
import { figure } from '../domain/limits.js';
import { formatName } from './import-export-options.js';

export function printColumns(name: string, { columns }: Report): void {
  const uses = columns.map(
    ({ field, column, heading }) =>
      `${formatName(field)}=${column}${heading ? ` ${quote(heading)}` : ''}`,
  );
  if (uses.length > 0) console.error(`${name}: columns: ${uses.join(', ')}`);
}

export function printProblems(name: string, { errors, warnings }: Report): void {
  const problems = [
    ...errors,
    ...warnings.map((warning) => ({ ...warning, message: `warning: ${warning.message}` })),
  ];
  const last = Number.MAX_SAFE_INTEGER;
  for (const { line, message } of problems.sort((a, b) => (a.line ?? last) - (b.line ?? last))) {
    console.error(`${name}${line === null ? '' : `:${line}`}: ${message}`);
  }
}

export function summaryOf(name: string, report: Report): string {
  const { format, committed, applied, added, changed, removed, errors } = report;
  const verb = committed ? 'imported' : 'would import';
  const records = `${figure(applied)} ${applied === 1 ? 'record' : 'records'}`;
  const counts = `${figure(added)} Pokémon added, ${figure(changed)} changed, ${figure(removed)} removed`;
  const skipped = errors.length > 0 ? '; bad lines skipped' : '';
  return `${name}: ${verb} ${records} as ${formatName(format ?? '')} (${counts})${skipped}`;
}
