import {
  newIdempotencyKey,
  PokedexClientError,
  type ImportInput,
  type PokedexClient,
  type ImportReportDetailsFragment as Report,
} from '../../client/index.js';
import { LIMITS } from '../../domain/limits.js';
import { reasonOf } from '../../service/reason-of.js';
import type { ImportFlags } from '../command-options.js';
import { isServerUnavailable } from '../connect.js';
import { CommandFailure, EXIT, continueIfStdoutCloses } from '../failure.js';
import { withProgress } from '../progress.js';
import { withTrainer } from '../with-trainer.js';
import { readImports, type Import } from './imports.js';
import { STDIN } from './input.js';
import { settle, type Settled } from './settle.js';
import { reportLines, summaryOf } from './summary.js';
import { say, Terminal } from './terminal.js';
import { printable } from '../escape.js';

/** Stdout gets one line an import, for scripts. Throws if the import is refused. */
function show(one: Import, report: Report, isDryRun: boolean): void {
  const { name, options } = one;
  say(reportLines(one, report));
  const wouldCommit = report.format !== null && (options.skipInvalid ?? report.errors.length === 0);
  if (report.question) throw new CommandFailure('The file can be read in more than one way.');
  if (!(isDryRun ? wouldCommit : report.committed)) {
    throw new CommandFailure(isDryRun ? 'The dry run found errors.' : 'The file has errors.');
  }
  console.log(printable(summaryOf(name, report)));
}

/** As many of the first imports as one request can hold. */
function firstRequest(imports: readonly Import[]): ImportInput[] {
  const inputs: ImportInput[] = [];
  let size = 0;
  for (const { bytes, options } of imports.slice(0, LIMITS.rehearsedImports)) {
    size += bytes.length;
    if (size > LIMITS.backupBytes) break;
    inputs.push({ ...options, base64: bytes.toString('base64') });
  }
  return inputs;
}

async function rehearse(client: PokedexClient, imports: readonly Import[]): Promise<void> {
  const inputs = firstRequest(imports);
  const reports = await withProgress('Checking', client.rehearseImports({ inputs }));
  for (const [index, one] of imports.slice(0, inputs.length).entries()) {
    const report = reports?.[index];
    if (!report) throw new CommandFailure(`The server did not report on ${one.name}.`);
    show(one, report, true);
  }
  const rest = imports.slice(inputs.length);
  if (!rest[0]) return;
  console.error(
    `${rest[0].name}: note: Checked without the files before it, which fill a request, so a real import may differ.`,
  );
  await rehearse(client, rest);
}

/** What became of each file, when the work stops at `files[index]`. */
function outcomeOf(files: readonly Import[], index: number, isInDoubt: boolean): string {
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
  const imports = await readImports(paths, flags);
  const isTerminal = process.stdin.isTTY && process.stderr.isTTY;
  const canAsk = flags.ask && isTerminal && ![...paths, flags.reading].includes(STDIN);
  const settled: Settled[] = [];

  const key = flags.key?.trim() ? flags.key : newIdempotencyKey();
  let done = 0;
  let isSending = false;
  const outcome = (isInDoubt: boolean): string => {
    if (flags.dryRun) return 'Nothing was imported.';
    // A key of the user's own is in the command already, quoted for their shell.
    const withKey = key === flags.key ? '.' : ` with --key ${key}`;
    const advice = ` To finish, run the same command within 24 hours${withKey}`;
    return outcomeOf(imports, done, isInDoubt) + (isInDoubt ? advice : '');
  };
  continueIfStdoutCloses();

  /** Every file's questions come before the first import, so that giving up imports nothing. */
  async function settleEach(client: PokedexClient): Promise<void> {
    const terminal = canAsk ? new Terminal() : undefined;
    try {
      for (const one of imports)
        settled.push(await settle(client, one, { terminal, saveTo: flags.saveReading }));
    } finally {
      terminal?.close();
    }
  }

  async function importEach(client: PokedexClient): Promise<void> {
    for (const one of settled) {
      const base64 = one.bytes.toString('base64');
      const input = { ...one.options, base64, idempotencyKey: `${key}/${done}` };
      const label = printable(`Importing ${one.name}`);
      show(one, await withProgress(label, client.importFile(input)), false);
      done++;
    }
  }

  async function send(client: PokedexClient): Promise<void> {
    try {
      await settleEach(client);
      isSending = true;
      if (flags.dryRun) await rehearse(client, settled);
      else await importEach(client);
    } catch (error) {
      const isInDoubt = isSending && error instanceof PokedexClientError && error.inDoubt;
      const exitCode = isInDoubt || isServerUnavailable(error) ? EXIT.unavailable : EXIT.failed;
      throw new CommandFailure(printable(`${reasonOf(error)} ${outcome(isInDoubt)}`), exitCode);
    } finally {
      for (const { name, unasked } of settled)
        if (unasked)
          say([`${name}: To read it so again without being asked, give:`, `    ${unasked}`]);
    }
  }

  await withTrainer(flags, send, () => say([`Interrupted. ${outcome(isSending)}`]));
}
