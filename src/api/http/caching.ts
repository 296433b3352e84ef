// What lets an HTTP cache keep the answer to a GET. It must ask again each time, with the ETag.
import { createHash } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import type { Caller } from '../access.js';
import { isSliceOver } from '../answer/turns.js';
import type { Body } from './respond.js';

const VARY = 'accept, accept-encoding, authorization, origin, x-share-key, x-trainer';

/** Weak, since it is the same whether or not the body is compressed. */
async function etagOf(type: string, body: Body): Promise<string> {
  const hash = createHash('sha256').update(type);
  for (const piece of Array.isArray(body) ? body : [body]) {
    hash.update(piece);
    if (isSliceOver()) await setImmediate();
  }
  return `W/"${hash.digest('base64url')}"`;
}

export async function cachingHeaders(
  { role }: Caller,
  type: string,
  body: Body,
): Promise<OutgoingHttpHeaders & { etag: string }> {
  // Only a visitor is sure to see nothing of any trainer. With tokens off, everyone is a trainer.
  const audience = role === 'VISITOR' ? 'public' : 'private';
  return { 'cache-control': `${audience}, no-cache`, vary: VARY, etag: await etagOf(type, body) };
}

/** Whether the client holds this already. A proxy may have dropped the `W/`. */
export function isUnchanged({ headers }: IncomingMessage, etag: string): boolean {
  const held = headers['if-none-match'];
  return held !== undefined && (held === '*' || held.includes(etag.replace('W/', '')));
}
