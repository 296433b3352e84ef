// Numbered choices, on stderr.
import { createInterface, type Interface } from 'node:readline';
import { CommandFailure } from '../failure.js';
import { printable } from '../escape.js';

export function say(lines: readonly string[]): void {
  for (const line of lines) console.error(printable(line));
}

interface Choice {
  readonly label: string;
}

export class Terminal {
  #input: Interface | undefined;
  #lines: AsyncIterator<string> | undefined;

  async pickOne<Item extends Choice>(choices: readonly Item[]): Promise<Item> {
    list(choices);
    const range = choices.length > 1 ? `1 to ${choices.length}` : '1';
    for (;;) {
      const [picked, ...more] = pickedIn(await this.#read(`Type ${range}: `), choices) ?? [];
      if (picked && more.length === 0) return picked;
    }
  }

  async pickSeveral<Item extends Choice>(choices: readonly Item[]): Promise<Item[]> {
    list(choices);
    for (;;) {
      const line = await this.#read(
        `Type any of 1 to ${choices.length}, with spaces between, or 0 for none: `,
      );
      const picked = line === '0' ? [] : pickedIn(line, choices);
      if (picked) return picked;
    }
  }

  close(): void {
    this.#input?.close();
  }

  /** Stdin is left alone until there is a question. The terminal edits the line, and sends Ctrl-C. */
  async #read(prompt: string): Promise<string> {
    process.stderr.write(prompt);
    this.#input ??= createInterface({ input: process.stdin, terminal: false });
    this.#lines ??= this.#input[Symbol.asyncIterator]();
    const line = await this.#lines.next();
    // A Japanese keyboard types wide digits.
    if (!line.done) return line.value.normalize('NFKC').trim();
    process.stderr.write('\n');
    throw new CommandFailure('The input ended before the answer.');
  }
}

function list(choices: readonly Choice[]): void {
  const width = String(choices.length).length;
  say(choices.map(({ label }, index) => `  ${String(index + 1).padStart(width)}. ${label}`));
}

/** Undefined unless every word is the number of a choice. */
function pickedIn<Item>(line: string, choices: readonly Item[]): Item[] | undefined {
  const words = line.split(/[\s,、]+/).filter(Boolean);
  const picked = words.map((word) =>
    /^\d+\.?$/.test(word) ? choices[Number(word) - 1] : undefined,
  );
  if (picked.length === 0 || picked.includes(undefined)) return undefined;
  return choices.filter((choice) => picked.includes(choice));
}
