import { Problems } from '../../domain/importing/problems.js';
import { EntryListReader } from '../../files/entry-list/entry-list-reader.js';
import type { LineConsole } from '../console/line-console.js';
import { CommandFailure } from '../failure.js';
import type { Entry } from './entry-index.js';
import { nextTerm } from './terms.js';

/**
 * Reads the entries that follow the count. A bad or short list is refused whole: there is no
 * telling where its searches begin, and every listing could lack an entry.
 */
export async function readEntries(io: LineConsole, count: string): Promise<readonly Entry[]> {
  const problems = new Problems();
  const reader = new EntryListReader(problems);
  let linesFed = 0;
  for (let term: string | undefined = count; term !== undefined;) {
    // The reader numbers the lines, so it must also be given the blank ones.
    while (++linesFed < io.lineNumber) reader.feed('');
    reader.feed(term);
    term = reader.complete ? undefined : await nextTerm(io, 'entrada> ');
  }
  const endedEarly = !reader.complete;
  const entries = reader.finish();
  for (const { line, message } of problems.errors.inLineOrder()) {
    io.warn(`stdin${line === null ? '' : `:${line}`}: ${message}`);
  }
  if (!endedEarly && problems.errors.count === 0) return entries;
  throw new CommandFailure(
    `The count is ${Number(count)}, but the list has ${entries.length} good ${entries.length === 1 ? 'entry' : 'entries'}. Nothing was searched.`,
  );
}
