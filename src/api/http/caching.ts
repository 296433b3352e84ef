// What lets an HTTP cache keep the answer to a GET. It must ask again each time, with the ETag.
import { createHash } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import type { Pausable } from '../../domain/pausable.js';
import { runInSlices } from '../../scheduler/task.js';
import type { Admitted } from '../limits/admission-control.js';
import type { Body } from './respond.js';

const VARY = 'accept, accept-encoding, authorization, origin, x-member, x-share-key, x-trainer';

/** Weak, since it is the same whether or not the body is compressed. */
function* etagOf(type: string, body: Body): Pausable<string> {
  const hash = createHash('sha256').update(type);
  for (const piece of Array.isArray(body) ? body : [body]) {
    hash.update(piece);
    yield;
  }
  return `W/"${hash.digest('base64url')}"`;
}

export async function cachingHeaders(
  { caller, fairnessKey }: Admitted,
  type: string,
  body: Body,
): Promise<OutgoingHttpHeaders & { etag: string }> {
  // Only a visitor is sure to see nothing of any trainer. With tokens off, everyone is a trainer.
  const audience = caller.role === 'VISITOR' ? 'public' : 'private';
  const etag = await runInSlices(fairnessKey, etagOf(type, body));
  return { 'cache-control': `${audience}, no-cache`, vary: VARY, etag };
}

/** Whether the client holds this already. A proxy may have dropped the `W/`. */
export function isUnchanged({ headers }: IncomingMessage, etag: string): boolean {
  const held = headers['if-none-match'];
  return held !== undefined && (held === '*' || held.includes(etag.replace('W/', '')));
}
