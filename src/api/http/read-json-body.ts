import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { quote } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import type { Caller } from '../access.js';
import { KILOBYTE, MEGABYTE, REQUEST_LIMITS } from '../limits/request-limits.js';
import { HttpError } from './http-error.js';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;

export interface JsonBody {
  readonly value: unknown;
  readonly bytes: number;
}

function limitFor({ role }: Caller): number {
  return role === 'VISITOR' ? REQUEST_LIMITS.visitorBodyBytes : REQUEST_LIMITS.bodyBytes;
}

function tooLarge(caller: Caller): HttpError {
  if (caller.role === 'VISITOR') {
    const message = `A request without a token may be at most ${limitFor(caller) / KILOBYTE} KB, but this one is larger.`;
    return new HttpError(413, 'LIMIT_EXCEEDED', message);
  }
  const body = REQUEST_LIMITS.bodyBytes / MEGABYTE;
  const file = LIMITS.fileBytes / MEGABYTE;
  const backup = LIMITS.backupBytes / MEGABYTE;
  const message = `A request may be at most ${body} MB, and a file in it ${file} MB (our own JSON or CSV export, ${backup} MB), but this one is larger.`;
  return new HttpError(413, 'LIMIT_EXCEEDED', message);
}

function checkHeaders({ headers }: IncomingMessage, caller: Caller): void {
  if (Number(headers['content-length']) > limitFor(caller)) throw tooLarge(caller);
  const { 'content-type': type = '', 'content-encoding': encoding = 'identity' } = headers;
  if (!/^application\/json\s*(;|$)/i.test(type)) {
    const message = `Content-Type must be application/json, but got ${quote(type)}.`;
    throw new HttpError(415, 'BAD_REQUEST', message);
  }
  if (encoding.toLowerCase() !== 'identity') {
    const message = `The body must not be compressed, but Content-Encoding is ${quote(encoding)}.`;
    throw new HttpError(415, 'BAD_REQUEST', message);
  }
}

// Not `for await`: leaving that loop early destroys the socket before the 413 is sent.
function readBytes(request: IncomingMessage, caller: Caller): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', function collect(chunk: Buffer): void {
      chunks.push(chunk);
      size += chunk.length;
      if (size <= limitFor(caller)) return;
      request.off('data', collect);
      chunks.length = 0;
      reject(tooLarge(caller));
    });
    request.on('end', () => resolve(Buffer.concat(chunks.splice(0))));
    const cutOff = (): void => reject(new HttpError(400, 'BAD_REQUEST', 'The body was cut off.'));
    request.on('error', cutOff);
    // The client may have left while its token was looked up.
    if (request.destroyed) cutOff();
  });
}

/** Only a file makes a body large. As many bytes of `{},` would take gigabytes to parse. */
function checkStructure(bytes: Buffer): void {
  const limit = REQUEST_LIMITS.structureBytes;
  if (bytes.length <= limit) return;
  let structure = 0;
  let inString = false;
  for (let index = 0; index < bytes.length && structure <= limit; index += 1) {
    const byte = bytes[index];
    if (!inString) structure += 1;
    if (byte === QUOTE) inString = !inString;
    else if (byte === BACKSLASH) index += 1;
  }
  if (structure > limit) {
    const message = `A body may hold at most ${limit / MEGABYTE} MB outside its strings, but this one has more.`;
    throw new HttpError(413, 'LIMIT_EXCEEDED', message);
  }
}

export async function readJsonBody(request: IncomingMessage, caller: Caller): Promise<JsonBody> {
  checkHeaders(request, caller);
  const bytes = await readBytes(request, caller);
  if (!isUtf8(bytes)) {
    const message =
      'The body must be UTF-8, but is not. Send a file in another encoding as base64.';
    throw new HttpError(400, 'BAD_REQUEST', message);
  }
  checkStructure(bytes);
  const text = bytes.toString();
  try {
    const value: unknown = JSON.parse(text.startsWith('\uFEFF') ? text.slice(1) : text);
    return { value, bytes: bytes.length };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new HttpError(400, 'BAD_REQUEST', `The body must be JSON, but is not: ${error.message}.`);
  }
}
