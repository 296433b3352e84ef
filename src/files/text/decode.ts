import { Buffer, isUtf8 } from 'node:buffer';
import type { Problems } from '../../domain/importing/problems.js';
import { splitLines } from './split-lines.js';

const SAMPLE_BYTES = 4096;
const CTRL_Z = 0x1a;
const UTF8_BOM = '\xef\xbb\xbf';
/** How every UTF-8 character beyond ASCII begins. */
const UTF8_PAIR = /[\xc2-\xf4][\x80-\xbf]/;

// Bytes 0x80-0x9F. Node 20's TextDecoder reads them as Latin-1 controls even for "windows-1252".
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** The text in a file's bytes, whichever of the usual encodings they are in. */
export function decode(source: Uint8Array, problems: Problems): string {
  const bytes = Buffer.from(source.buffer, source.byteOffset, source.byteLength);
  const utf16 = utf16Order(bytes);
  if (utf16 !== undefined) {
    const padded = bytes.length % 2 === 1 && (bytes.at(-1) === 0 || bytes.at(-1) === CTRL_Z);
    return new TextDecoder(utf16).decode(padded ? bytes.subarray(0, -1) : bytes);
  }
  return isUtf8(bytes) ? bytes.toString('utf8') : decodeByLine(bytes, problems);
}

export function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a BOM: every digit, separator and line end has a zero byte, always on the same side.
  let little = 0;
  let big = 0;
  const end = Math.min(bytes.length, SAMPLE_BYTES);
  for (let at = 0; at + 1 < end; at += 2) {
    if (bytes[at] !== 0 && bytes[at + 1] === 0) little++;
    if (bytes[at] === 0 && bytes[at + 1] !== 0) big++;
  }
  // One is what NUL padding after other text can give, and a few are strays.
  if (Math.max(little, big) < Math.max(2, end / 100)) return undefined;
  if (little > 4 * big) return 'utf-16le';
  return big > 4 * little ? 'utf-16be' : undefined;
}

/** Two programs may have appended to one file, so each line is UTF-8 if it can be. */
function decodeByLine(bytes: Buffer, problems: Problems): string {
  let utf8Lines = 0;
  let windowsLines = 0;
  const lines = splitLines(bytes.toString('latin1')).map((written) => {
    const line = written.startsWith(UTF8_BOM) ? written.slice(UTF8_BOM.length) : written;
    const utf8 = fromUtf8(line);
    if (utf8 !== undefined) utf8Lines++;
    else if (/[\x80-\xff]/.test(line)) windowsLines++;
    return utf8 ?? fromWindows1252(line);
  });
  if (utf8Lines > 0 && windowsLines > 0) {
    const message = 'The file mixes lines in UTF-8 and in Windows-1252. Check its accents.';
    problems.warnings.add(null, 'BAD_ENCODING', message);
  }
  return lines.join('\n');
}

/** Undefined unless the line has UTF-8 beyond ASCII, and no fault but a field cut short. */
function fromUtf8(latin1: string): string | undefined {
  if (!UTF8_PAIR.test(latin1)) return undefined;
  const bytes = Buffer.from(latin1, 'latin1');
  const text = bytes.toString('utf8');
  if (isUtf8(bytes)) return text;
  // A C program's fixed buffer can end in the middle of a character.
  const isOnlyCut = !/\ufffd[^;\t]/.test(text) && /[\x80-\ufffc]/.test(text);
  return isOnlyCut ? text : undefined;
}

function fromWindows1252(latin1: string): string {
  if (!/[\x80-\x9f]/.test(latin1)) return latin1;
  const units = Buffer.from(latin1, 'utf16le');
  for (let at = 0; at < latin1.length; at++) {
    const byte = latin1.charCodeAt(at);
    if (byte < 0x80 || byte > 0x9f) continue;
    units.writeUInt16LE(WINDOWS_1252.charCodeAt(byte - 0x80), 2 * at);
  }
  return units.toString('utf16le');
}
