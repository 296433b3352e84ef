import { createInterface } from 'node:readline';

/** A terminal's lines, with editing and history. Prompts go to stderr, apart from the results. */
export class TerminalInput {
  readonly #editor = createInterface({ input: process.stdin, output: process.stderr });
  #typed: string[] = [];
  #isClosed = false;
  #wake: (() => void) | undefined;

  constructor() {
    this.#editor.on('line', (line) => {
      this.#typed.push(line);
      this.#editor.setPrompt('');
      this.#wake?.();
    });
    this.#editor.on('close', () => {
      this.#isClosed = true;
      this.#wake?.();
    });
    // The editor reads Ctrl-C as a key, so the terminal sends no signal.
    this.#editor.on('SIGINT', () => process.emit('SIGINT', 'SIGINT'));
  }

  /** The lines typed or pasted since the last call. Undefined after Ctrl-D. */
  async read(prompt: string): Promise<string[] | undefined> {
    if (this.#typed.length === 0 && !this.#isClosed) {
      this.#editor.setPrompt(prompt);
      this.#editor.prompt(true);
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    const lines = this.#typed;
    this.#typed = [];
    if (lines.length > 0) return lines;
    process.stderr.write('\n');
    return undefined;
  }

  close(): void {
    this.#editor.close();
  }
}
