// From a file's tables to its Pokémon and a report: which sheet, what layout, and every row's fate.
import { quote } from '../../domain/errors.js';
import type { CollectionFile } from '../../domain/importing/collection-records.js';
import type { ReadFile } from '../../domain/importing/file-records.js';
import { Problems } from '../../domain/importing/problems.js';
import type {
  ColumnField,
  Question,
  TableChoices,
  TableColumn,
  TableReport,
} from '../../domain/importing/table-report.js';
import { nameKey } from '../../domain/vocabulary.js';
import { readOwnCsv } from '../own-csv/read.js';
import { columnLetter, type Table } from '../table/table.js';
import { nameReader, type NameReader } from './cells/name-cell.js';
import type { Layout, ReadRows, ReadTable } from './layout.js';
import { listed, Proposal } from './propose/proposal.js';
import { proposeLayout } from './propose/propose-layout.js';
import { readLayout } from './read-layout.js';

const SHOWN_CELLS = 3;
const LONGEST_SHOWN_CELL = 60;
const LISTED_LINES = 100;
const NOTHING_READ: ReadRows = { rows: [], lines: new Map() };

interface Reading extends ReadTable {
  readonly table: Table;
  readonly question: Question | null;
  readonly problems: Problems;
  readonly isRefused: boolean;
}

export function readSheet(
  tables: readonly Table[],
  format: CollectionFile['format'],
  choices: TableChoices,
  earlier: Problems,
): ReadFile {
  const names = nameReader();
  const sheets = tables.flatMap(({ name }) => name ?? []);
  const reading = chooseSheet(tables, choices, names);
  const problems = Problems.of(earlier.contents, reading.problems.contents);
  const { rows, question, isRefused } = reading;
  if (question) problems.errors.add(null, 'AMBIGUOUS_FILE', question.message);
  return {
    records: question || isRefused ? null : { format, rows },
    problems,
    table: { sheets, ...reportOf(reading) },
  };
}

function readTable(table: Table, choices: TableChoices, names: NameReader): Reading {
  const problems = new Problems();
  const proposal = new Proposal(choices, names, problems);
  const own = readOwnCsv(table, proposal);
  if (own) return { ...own, table, question: null, problems };
  const layout = proposeLayout(table, proposal);
  const isRefused = problems.errors.count > 0;
  const question = isRefused ? null : proposal.question;
  const rows = isRefused || question ? NOTHING_READ : readLayout(table, layout, names, problems);
  return { ...rows, layout, table, question, problems, isRefused };
}

/** The sheet that the caller named, or else the only one that could be the collection. */
function chooseSheet(tables: readonly Table[], choices: TableChoices, names: NameReader): Reading {
  const { sheet, headingLine, columns, ticks } = choices;
  const shown = (some: readonly Table[]): string =>
    listed(some.map(({ name }) => quote(name ?? '')));
  const unread = { ...readTable({ name: null, rows: [] }, {}, names), problems: new Problems() };
  if (sheet !== undefined) {
    const table =
      tables.find(({ name }) => name === sheet) ??
      tables.find(({ name }) => name !== null && nameKey(name) === nameKey(sheet));
    if (table) return readTable(table, choices, names);
    const has = tables[0]?.name == null ? 'The file has no sheets.' : `It has ${shown(tables)}.`;
    unread.problems.errors.add(
      null,
      'BAD_USER_INPUT',
      `Expected the name of one of the file's sheets, but got ${quote(sheet)}. ${has}`,
    );
    return unread;
  }
  if (tables.length === 1 && tables[0]) return readTable(tables[0], choices, names);
  const readings = tables.map((table) => readTable(table, {}, names));
  const readable = readings.filter(({ lines, question }) => question !== null || lines.size > 0);
  const owning = readable.filter(({ lines, question }) => question !== null || lines.has('CAUGHT'));
  const visible = owning.filter(({ table }) => !table.isHidden);
  const [
    best = readable[0] ?? readings.find(({ table }) => table.rows.length > 0) ?? readings[0],
    rival,
  ] =
    visible.length > 0
      ? visible
      : readable.some(({ table }) => !table.isHidden)
        ? readable.filter(({ table }) => !table.isHidden).slice(0, 1)
        : owning;
  if (!best) {
    unread.problems.errors.add(
      null,
      'NO_SPECIES_COLUMN',
      'Expected a backup or a list of Pokémon, but got other JSON.',
    );
    return unread;
  }
  if (rival) {
    const rivals = visible.length > 0 ? visible : owning;
    const message = `Each of the sheets ${shown(rivals.map(({ table }) => table))} could be the collection. Name one as "sheet". To import several, import each in turn.`;
    const answers = rivals.map(({ table: { name }, rows, question }) => ({
      label:
        quote(name ?? '') +
        (question ? '' : `, with ${rows.filter(({ pokemon }) => pokemon).length} caught`),
      sheet: name ?? '',
    }));
    return { ...unread, question: { message, answers } };
  }
  const reading =
    (headingLine ?? columns ?? ticks) !== undefined ? readTable(best.table, choices, names) : best;
  const others = readable
    .filter(({ table }) => table !== best.table && !table.isHidden)
    .map(({ table }) => table);
  if (others.length > 0) {
    const message = `Only ${shown([best.table])} was read, since nothing is caught in ${shown(others)}. To import another, name it as "sheet".`;
    reading.problems.warnings.add(null, 'AMBIGUOUS_FILE', message);
  }
  return reading;
}

function reportOf({ table, layout, lines, question }: Reading): Omit<TableReport, 'sheets'> {
  return {
    sheet: table.name,
    headingLine: layout.headingLine,
    columns: columnsOf(table, layout),
    caught: lines.get('CAUGHT')?.length ?? 0,
    seen: lines.get('SEEN')?.length ?? 0,
    leftOut: [...lines].flatMap(([reason, all]) =>
      reason === 'CAUGHT' || reason === 'SEEN'
        ? []
        : {
            reason,
            count: all.length,
            lines: [...new Set(all)].sort((a, b) => a - b).slice(0, LISTED_LINES),
          },
    ),
    question,
  };
}

function columnsOf({ rows }: Table, { headings, firstRow, blocks }: Layout): TableColumn[] {
  const firstCells: string[][] = headings.map(() => []);
  for (const { cells } of rows.slice(firstRow)) {
    for (const [index, cell] of cells.entries()) {
      if (cell === '' || (firstCells[index] ??= []).length === SHOWN_CELLS) continue;
      firstCells[index].push(cell.slice(0, LONGEST_SHOWN_CELL).toWellFormed());
    }
  }
  const fields = new Map<number, Set<ColumnField>>();
  for (const { columns, ticks } of blocks) {
    const uses = Object.entries(columns).flatMap(([field, at]) =>
      at.map((index) => ({ field: field as ColumnField, index })),
    );
    for (const { field, index } of [...uses, ...ticks])
      fields.set(index, (fields.get(index) ?? new Set<ColumnField>()).add(field));
  }
  return firstCells.flatMap((cells, index) => {
    const heading = headings[index] ?? null;
    return heading === null && cells.length === 0
      ? []
      : { column: columnLetter(index), heading, cells, fields: [...(fields.get(index) ?? [])] };
  });
}
