// How every command ends when something goes wrong: one line and an exit code, never a stack.
import { inspect } from 'node:util';
import { CommanderError } from 'commander';
import { reasonOf } from '../service/reason-of.js';
import { printable } from './escape.js';

export const EXIT = {
  /** The input was refused, or the work failed. */
  failed: 1,
  /** The command line or a setting is wrong. */
  usage: 2,
  /** No server answered. */
  unavailable: 3,
  /** What a shell reports after Ctrl-C. */
  interrupted: 130,
} as const;

/** Ends the command. It prints as `error: message`. */
export class CommandFailure extends Error {
  override readonly name = 'CommandFailure';

  constructor(
    message: string,
    readonly exitCode: number = EXIT.failed,
  ) {
    super(message);
  }
}

export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed already. It also ends --help and --version this way, with 0.
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
    return;
  }
  const path = (error as NodeJS.ErrnoException | undefined)?.path;
  const message = `error: ${path === undefined ? '' : `${path}: `}${reasonOf(error)}`;
  // A server's refusal may quote another trainer's text.
  console.error(message.split('\n').map(printable).join('\n'));
  if (process.env.POKEDEX_DEBUG) console.error(inspect(error));
  process.exitCode = error instanceof CommandFailure ? error.exitCode : EXIT.failed;
}

let exitsIfStdoutCloses = true;

/** For a command whose work matters even if nobody reads what it prints. */
export function continueIfStdoutCloses(): void {
  exitsIfStdoutCloses = false;
}

/** Exits quietly when stdout is closed, as in `pokedex search | head`. */
export function handleClosedOutput(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') {
      reportFailure(new CommandFailure(`Cannot write the output: ${reasonOf(error)}.`));
    }
    if (exitsIfStdoutCloses) process.exit();
  });
}
