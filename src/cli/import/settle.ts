// Settles how a file is read, by dry runs, before anything is imported.
import type {
  ImportFormat,
  ImportReportDetailsFragment as Report,
  PokedexClient,
} from '../../client/index.js';
import { formatName } from '../command-options.js';
import { CommandFailure } from '../failure.js';
import { withProgress } from '../progress.js';
import { isAboutSheets, questionsOf, readBy, withEveryRow } from './answers.js';
import { ask } from './ask.js';
import { readingFlags, readingToSave } from './flags.js';
import type { Import } from './imports.js';
import { saveReading } from './reading-file.js';
import { layoutWarning } from './summary.js';
import { say, type Terminal } from './terminal.js';
import { printable } from '../escape.js';

const TABLE_FORMATS: readonly ImportFormat[] = ['CSV', 'WORKBOOK', 'JSON_LIST', 'JSON'];
/** Reading a smaller file twice takes less time than finding out whether that is needed. */
const LARGE_FILE_BYTES = 1024 ** 2;

interface Settings {
  /** Where to ask. A script has none. */
  readonly terminal: Terminal | undefined;
  readonly saveTo: string | undefined;
}

export interface Settled extends Import {
  /** How to give the answers that were typed, next time. */
  readonly unasked?: string;
}

async function mayRaiseQuestions({ bytes, options: { format } }: Import): Promise<boolean> {
  if (format && !TABLE_FORMATS.includes(format)) return false;
  if (bytes.length < LARGE_FILE_BYTES) return true;
  const { mayBeForeignTable } = await import('./foreign-table.js');
  return mayBeForeignTable(bytes);
}

/** Some flags can be sent only as `tables`, which would make any file a table, and read all its sheets. */
function waitsForSheets({ options, stated, sheets }: Import): boolean {
  return !options.tables && (sheets === 'ALL' || stated.everyRow !== undefined);
}

/** The import with those flags in it. Undefined if the file is no table, or its sheets are still asked about. */
function withAllFlags(one: Import, report: Report, canAsk: boolean): Import | undefined {
  const { reading, format, doubts } = report;
  if (reading === null) {
    if (format === null || !one.stated.everyRow) return undefined;
    throw new CommandFailure(
      `--shiny, --form and --game are for tables, but ${one.name} is ${formatName(format)}.`,
    );
  }
  if (one.sheets === 'ALL') return readBy(one, [one.stated]);
  if (reading.length === 0 || (canAsk && doubts.some(isAboutSheets))) return undefined;
  return readBy(
    one,
    reading.map((table) => withEveryRow(one, table)),
  );
}

/** A saved reading points at columns by their letters, which may now hold something else. */
async function keepsSavedReading(terminal: Terminal, warning: string): Promise<boolean> {
  say(['', warning]);
  const { keeps } = await terminal.pickOne([
    { label: 'Read it afresh', keeps: false },
    { label: 'Use the saved reading all the same', keeps: true },
  ]);
  return keeps;
}

export async function settle(
  client: PokedexClient,
  given: Import,
  { terminal, saveTo }: Settings,
): Promise<Settled> {
  const isAsked = terminal !== undefined && (await mayRaiseQuestions(given));
  if (!isAsked && saveTo === undefined && !waitsForSheets(given)) return given;
  const base64 = given.bytes.toString('base64');
  const label = printable(`Reading ${given.name}`);
  const answered = new Set<string>();
  let one = given;
  for (;;) {
    const input = { ...one.options, base64, dryRun: true };
    const report = await withProgress(label, client.importFile(input));
    const warning = layoutWarning(one, report);
    if (terminal && warning !== undefined) {
      const { tables, ...options } = one.options;
      if (!(await keepsSavedReading(terminal, warning))) {
        one = { ...one, options, sheets: 'PROPOSED', saved: undefined };
        continue;
      }
      one = { ...one, saved: undefined };
    }
    const whole = waitsForSheets(one) && withAllFlags(one, report, terminal !== undefined);
    if (whole) {
      if (!terminal && saveTo === undefined) return whole;
      one = whole;
      continue;
    }
    const question = questionsOf(one, report).find(
      (it) => it === report.question || !answered.has(it.message),
    );
    if (!terminal || !question?.answers.length) {
      return { ...one, unasked: await keepReading(one, report, saveTo, answered.size > 0) };
    }
    one = readBy(one, await ask(terminal, one, report, question));
    answered.add(question.message);
  }
}

/** Saves it if asked to. After typed answers, gives the flags that stand for them. */
async function keepReading(
  one: Import,
  report: Report,
  saveTo: string | undefined,
  wasAsked: boolean,
): Promise<string | undefined> {
  const { reading: tables, layoutKey, format } = report;
  if (wasAsked) say(['']);
  if (!tables || format === null) {
    const why = format === null ? 'could not be read' : 'is not a table';
    if (saveTo !== undefined)
      say([`${one.name}: note: No reading was saved, since the file ${why}.`]);
    return undefined;
  }
  if (saveTo !== undefined) {
    await saveReading(saveTo, { layoutKey, tables });
    say([`${one.name}: reading saved as ${saveTo}`]);
    return wasAsked ? `--reading ${/^[\w./-]+$/.test(saveTo) ? saveTo : `"${saveTo}"`}` : undefined;
  }
  if (!wasAsked) return undefined;
  return readingFlags(one, report, tables) ?? readingToSave(report, tables);
}
