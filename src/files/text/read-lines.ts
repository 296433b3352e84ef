import type { Problems } from '../../domain/importing/problems.js';
import { LIMITS } from '../../domain/limits.js';
import { readText } from './read-text.js';
import { splitLines } from './split-lines.js';

/**
 * A file's lines as an editor shows them: the last is empty when the file ends with a line break.
 * Null, with an error, when the file is not text.
 */
export function readLines(source: string | Uint8Array, problems: Problems): string[] | null {
  const text = readText(source, problems, LIMITS.fileBytes);
  if (text === null) return null;
  const lines = splitLines(text);
  blankCodeFence(lines);
  return lines;
}

/** Text copied from a chat or a README often comes inside a Markdown code fence. */
function blankCodeFence(lines: string[]): void {
  const first = lines.findIndex((line) => line.trim() !== '');
  const last = lines.findLastIndex((line) => line.trim() !== '');
  if (first < last && lines[first]?.startsWith('```') && lines[last]?.trim() === '```') {
    lines[first] = lines[last] = '';
  }
}
