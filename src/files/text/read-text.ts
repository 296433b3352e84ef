import { Buffer } from 'node:buffer';
import { PokedexError, quote } from '../../domain/errors.js';
import type { Problems } from '../../domain/importing/problems.js';
import { figure } from '../../domain/limits.js';
import { decode } from './decode.js';
import { lineAt } from './split-lines.js';

const SAMPLE_LENGTH = 2048;
/** An accent of MS-DOS, of Mac Roman or of UTF-8, after it was read as Windows-1252. */
const GARBLED_ACCENT = /[A-Za-z][‚ƒ†‡ˆ¢£¤¥][a-z]|[a-z]Ž[a-z]|Ã[¡©\xad±³º¼]/;

export function checkFileSize(source: string | Uint8Array, mostBytes: number): void {
  const size = Buffer.byteLength(source);
  if (size <= mostBytes) return;
  const message = `A file may have at most ${figure(mostBytes)} bytes, but this one has ${figure(size)}.`;
  throw new PokedexError('LIMIT_EXCEEDED', message);
}

/** Null, with an error, when the file is not text. */
export function readText(
  source: string | Uint8Array,
  problems: Problems,
  mostBytes: number,
): string | null {
  checkFileSize(source, mostBytes);
  const text = withoutPadding(typeof source === 'string' ? source : decode(source, problems));
  if (isBinary(text)) {
    const message =
      'Expected text in UTF-8, UTF-16 or Windows-1252, but got binary data. Save the file as plain text in UTF-8.';
    problems.errors.add(null, 'BAD_ENCODING', message);
    return null;
  }
  if (text.includes('\ufffd')) {
    const line = lineAt(text, text.indexOf('\ufffd'));
    const message =
      'The text holds "\ufffd", first on this line: a character was lost when it was saved or opened in the wrong encoding.';
    problems.warnings.add(line, 'BAD_ENCODING', message);
  }
  const garbled = GARBLED_ACCENT.exec(text)?.[0];
  if (garbled !== undefined) {
    const line = lineAt(text, text.indexOf(garbled));
    const message = `${quote(garbled)} looks like an accent in the wrong encoding, such as that of MS-DOS or an old Mac. Save the file in UTF-8.`;
    problems.warnings.add(line, 'BAD_ENCODING', message);
  }
  return text;
}

/** Drops the BOM, and the Ctrl-Z or NULs with which old programs end a file. */
function withoutPadding(text: string): string {
  let end = text.length;
  for (let at = end - 1; at >= 0 && '\0\x1a\r\n'.includes(text.charAt(at)); at--) {
    if (text[at] === '\0' || text[at] === '\x1a') end = at;
  }
  return text.slice(text.startsWith('\ufeff') ? 1 : 0, end);
}

/** A stray control character is only its line's error. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(/(?![\t\n\r])\p{Cc}/gu)?.length ?? 0;
  return controls > Math.max(3, sample.length / 25);
}
