// The streaming counterpart of files/text/read-lines.ts: a live pipe cannot be read to its end first.
import { Problems } from '../../domain/importing/problems.js';
import { figure } from '../../domain/limits.js';
import { decode, utf16Order } from '../../files/text/decode.js';
import { readLines } from '../../files/text/read-lines.js';
import { splitLines } from '../../files/text/split-lines.js';
import { CommandFailure } from '../failure.js';

const MAX_LINE_BYTES = 1024 * 1024;
const [LF, CR] = [0x0a, 0x0d];

type ByteOrder = ReturnType<typeof utf16Order>;

/** The lines of a stream in any of the usual encodings, in batches, as soon as each has ended. */
export async function* streamLines(source: AsyncIterable<Buffer>): AsyncGenerator<string[], void> {
  let isFirst = true;
  let endedInCr = false;
  for await (const piece of wholeLines(source)) {
    if (isFirst) refuseBinary(piece);
    isFirst = false;
    const text: string = endedInCr && piece.startsWith('\n') ? piece.slice(1) : piece;
    endedInCr = text.endsWith('\r');
    // Old programs end a file with Ctrl-Z or NULs, and joined files have a BOM each.
    const lines = splitLines(text.replaceAll('\x1a', '').replace(/[\0\ufeff]/g, ''));
    if (lines.at(-1) === '') lines.pop();
    yield lines;
  }
}

/** Cuts only at line ends, so that no character is split. */
async function* wholeLines(source: AsyncIterable<Buffer>): AsyncGenerator<string, void> {
  let pending = Buffer.alloc(0);
  let order: ByteOrder;
  let hasStarted = false;

  for await (const chunk of source) {
    pending = Buffer.concat([pending, chunk]);
    if (!hasStarted) order = utf16Order(pending);
    const end = afterLastLineEnd(pending, order);
    if (end > 0) yield textOf(pending.subarray(0, end), order);
    hasStarted ||= end > 0;
    pending = pending.subarray(end);
    if (pending.length > MAX_LINE_BYTES) {
      const limit = figure(MAX_LINE_BYTES);
      throw new CommandFailure(`A line may have at most ${limit} bytes, but one has more.`);
    }
  }
  if (pending.length > 0) yield textOf(pending, order);
}

function textOf(bytes: Buffer, order: ByteOrder): string {
  if (order)
    return new TextDecoder(order).decode(bytes.subarray(0, bytes.length - (bytes.length % 2)));
  // `decode` may rewrite line ends, and a last CR may be half of a CRLF.
  if (bytes.at(-1) === CR) return `${decode(bytes.subarray(0, -1), new Problems())}\r`;
  return decode(bytes, new Problems());
}

function afterLastLineEnd(bytes: Buffer, order: ByteOrder): number {
  if (!order) return Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR)) + 1;
  for (let end = bytes.length - (bytes.length % 2); end > 0; end -= 2) {
    const unit = order === 'utf-16le' ? bytes.readUInt16LE(end - 2) : bytes.readUInt16BE(end - 2);
    if (unit === LF || unit === CR) return end;
  }
  return 0;
}

function refuseBinary(start: string): void {
  const problems = new Problems();
  readLines(start, problems);
  const [error] = problems.errors.inLineOrder();
  if (error) throw new CommandFailure(error.message);
}
