import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { send } from '../http/respond.js';
import { IDE_DIRECTORY, type IdeFileName } from './ide-files.js';

interface IdeFile {
  readonly gzipped: Buffer;
  readonly etag: string;
}

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** The browser itself then refuses any request to another site, and framing by one. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' data:",
  "worker-src 'self' blob:",
  "frame-ancestors 'none'",
].join('; ');

const loaded = new Map<IdeFileName, IdeFile>();

async function load(name: IdeFileName): Promise<IdeFile> {
  const gzipped = await readFile(new URL(`${name}.gz`, IDE_DIRECTORY));
  const file = { gzipped, etag: `W/"${createHash('sha256').update(gzipped).digest('base64url')}"` };
  loaded.set(name, file);
  return file;
}

export async function serveIdeFile(
  name: IdeFileName,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { gzipped, etag } = loaded.get(name) ?? (await load(name));
  const headers = {
    'content-type': CONTENT_TYPES[extname(name)],
    'content-security-policy': CONTENT_SECURITY_POLICY,
    'cache-control': 'no-cache', // Keep it, but ask whether it has changed.
    vary: 'accept, accept-encoding',
    etag,
  };
  if (request.headers['if-none-match']?.includes(etag)) {
    send(response, 304, headers);
  } else if (
    /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(request.headers['accept-encoding'] ?? '')
  ) {
    send(response, 200, { ...headers, 'content-encoding': 'gzip' }, gzipped);
  } else {
    send(response, 200, headers, await promisify(gunzip)(gzipped));
  }
}
