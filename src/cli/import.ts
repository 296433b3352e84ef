import {
  newIdempotencyKey,
  PokedexClientError,
  type PokedexClient,
  type ImportReportDetailsFragment as Report,
} from '../client/index.js';
import { quote } from '../domain/errors.js';
import { figure } from '../domain/limits.js';
import { isServerUnavailable, withClient } from './connect.js';
import { CommandFailure, EXIT, continueIfStdoutCloses, reasonOf } from './failure.js';
import { type ImportFlags, formatName } from './command-options.js';
import { readInput, STDIN, type InputFile } from './import-input.js';
import { onInterrupt, withProgress } from './progress.js';

function checkUsage(paths: readonly string[], { replace }: ImportFlags): void {
  if (paths.filter((path) => path === STDIN).length > 1) {
    throw new CommandFailure('Stdin can be read once, but - is given more often.', EXIT.usage);
  }
  if (replace && paths.length > 1) {
    const message =
      '--replace takes one file, since each would remove what the one before brought.';
    throw new CommandFailure(message, EXIT.usage);
  }
}

function printColumns(name: string, { columns }: Report): void {
  const uses = columns.map(
    ({ field, column, heading }) =>
      `${formatName(field)}=${column}${heading ? ` ${quote(heading)}` : ''}`,
  );
  if (uses.length > 0) console.error(`${name}: columns: ${uses.join(', ')}`);
}

function printProblems(name: string, { errors, warnings }: Report): void {
  const problems = [
    ...errors,
    ...warnings.map((warning) => ({ ...warning, message: `warning: ${warning.message}` })),
  ];
  const last = Number.MAX_SAFE_INTEGER;
  for (const { line, message } of problems.sort((a, b) => (a.line ?? last) - (b.line ?? last))) {
    console.error(`${name}${line === null ? '' : `:${line}`}: ${message}`);
  }
}

function summaryOf(name: string, report: Report): string {
  const { format, committed, applied, added, changed, removed, errors } = report;
  const verb = committed ? 'imported' : 'would import';
  const records = `${figure(applied)} ${applied === 1 ? 'record' : 'records'}`;
  const counts = `${figure(added)} Pokémon added, ${figure(changed)} changed, ${figure(removed)} removed`;
  const skipped = errors.length > 0 ? '; bad lines skipped' : '';
  return `${name}: ${verb} ${records} as ${formatName(format ?? '')} (${counts})${skipped}`;
}

async function importOne(
  client: PokedexClient,
  { name, bytes }: InputFile,
  flags: ImportFlags,
  idempotencyKey: string,
): Promise<void> {
  const { format, column: columns, dryRun, skipInvalid, replace } = flags;
  const mode = replace ? 'REPLACE' : 'MERGE';
  const report = await withProgress(
    `${dryRun ? 'Checking' : 'Importing'} ${name}`,
    client.importFile({
      base64: bytes.toString('base64'),
      format,
      columns,
      mode,
      dryRun,
      skipInvalid,
      // A dry run changes nothing, and must leave the key to the real one.
      idempotencyKey: dryRun ? undefined : idempotencyKey,
    }),
  );
  printColumns(name, report);
  printProblems(name, report);
  const wouldCommit = report.format !== null && (skipInvalid ?? report.errors.length === 0);
  if (!(dryRun ? wouldCommit : report.committed)) {
    throw new CommandFailure(dryRun ? 'The dry run found errors.' : 'The file has errors.');
  }
  console.log(summaryOf(name, report));
}

/** What became of each file, when the work stops at `files[index]`. */
function outcomeOf(files: readonly InputFile[], index: number, isInDoubt: boolean): string {
  const names = files.map(({ name }) => name);
  const groups = {
    Imported: names.slice(0, index),
    'Imported either whole or not at all': isInDoubt ? names.slice(index, index + 1) : [],
    'Not imported': names.slice(isInDoubt ? index + 1 : index),
  };
  return Object.entries(groups)
    .filter(([, group]) => group.length > 0)
    .map(([label, group]) => `${label}: ${group.join(', ')}.`)
    .join(' ');
}

export async function importFiles(paths: readonly string[], flags: ImportFlags): Promise<void> {
  checkUsage(paths, flags);
  // All are read first, so that a mistyped name stops the work before it has changed anything.
  const files: InputFile[] = [];
  for (const path of paths) files.push(await readInput(path));

  const key = flags.key?.trim() ? flags.key : newIdempotencyKey();
  let done = 0;
  let isSending = false;
  const outcome = (isInDoubt: boolean): string => {
    if (flags.dryRun) return 'Nothing was imported.';
    const advice = ` To finish, run the same command within 24 hours with --key ${key}`;
    return outcomeOf(files, done, isInDoubt) + (isInDoubt ? advice : '');
  };
  continueIfStdoutCloses();
  onInterrupt(() => console.error(`Interrupted. ${outcome(isSending)}`));

  await withClient(flags, async (client) => {
    isSending = true;
    for (const file of files) {
      if (flags.dryRun && done > 0) {
        console.error(
          `${file.name}: note: Checked without the files before it, so a real import may differ.`,
        );
      }
      try {
        await importOne(client, file, flags, `${key}/${done}`);
      } catch (error) {
        const isInDoubt = error instanceof PokedexClientError && error.inDoubt;
        const exitCode = isInDoubt || isServerUnavailable(error) ? EXIT.unavailable : EXIT.failed;
        throw new CommandFailure(`${reasonOf(error)} ${outcome(isInDoubt)}`, exitCode);
      }
      done++;
    }
  });
}
