import { nameKey } from '../../domain/vocabulary.js';
import { entryListText } from '../../files/entry-list/entry-list-reader.js';
import type { LineConsole } from '../console/line-console.js';

/** What a chat or a spreadsheet puts around the text: a code fence, or Excel's "sep=;". */
const WRAPPING = /^(```\w*|sep=)$/;

/** The next line that is not blank. Undefined at BUEN DATO or the end of input. */
export async function nextTerm(io: LineConsole, prompt: string): Promise<string | undefined> {
  for (;;) {
    const line = await io.read(prompt);
    if (line === undefined) return undefined;
    const term = entryListText(line);
    if (term !== '' && !WRAPPING.test(term)) return nameKey(term) === 'buendato' ? undefined : term;
  }
}
