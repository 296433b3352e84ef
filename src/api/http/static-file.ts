// The build leaves the IDE's and the tracker's files gzipped in dist/.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { isUnchanged } from './caching.js';
import { acceptsGzip } from './compression.js';
import { send } from './respond.js';

interface StaticFile {
  readonly directory: URL;
  /** Without `.gz`. It never comes from a request. */
  readonly name: string;
  /** The directives of its Content-Security-Policy. */
  readonly policy: readonly string[];
  /** Whether its name changes with its content, so that a browser may keep it for good. */
  readonly isHashed?: boolean;
}

export type FileHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

interface Content {
  readonly gzipped: Buffer;
  readonly etag: string;
}

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

async function load({ directory, name }: StaticFile): Promise<Content> {
  const gzipped = await readFile(new URL(`${name}.gz`, directory));
  return { gzipped, etag: `W/"${createHash('sha256').update(gzipped).digest('base64url')}"` };
}

export function serveStaticFile(file: StaticFile): FileHandler {
  let content: Content | undefined;
  return async (request, response) => {
    const { gzipped, etag } = (content ??= await load(file));
    const headers = {
      'content-type': CONTENT_TYPES[extname(file.name)] ?? 'application/octet-stream',
      'content-security-policy': file.policy.join('; '),
      // With no-cache a browser keeps it, but asks whether it has changed.
      'cache-control': file.isHashed ? 'public, max-age=31536000, immutable' : 'no-cache',
      vary: 'accept, accept-encoding',
      etag,
    };
    if (isUnchanged(request, etag)) {
      send(response, 304, headers);
    } else if (acceptsGzip(request)) {
      send(response, 200, { ...headers, 'content-encoding': 'gzip' }, gzipped);
    } else {
      send(response, 200, headers, await promisify(gunzip)(gzipped));
    }
  };
}
