import { createInterface } from 'node:readline';
import { CommandFailure, EXIT } from './failure.js';

/** Call it with no connection open, so that no database is held while the question waits. */
export async function confirm(question: string, action: string): Promise<boolean> {
  if (!process.stdin.isTTY) {
    const message = `${action} needs --yes when there is no terminal to ask on.`;
    throw new CommandFailure(message, EXIT.usage);
  }
  process.stderr.write(`${question} [y/N] `);
  const lines = createInterface({ input: process.stdin, terminal: false });
  const answer = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return !answer.done && /^y(es)?$/i.test(answer.value.trim());
}
