// A result is stored under its idempotency key as one text. A long list in it, such as a history
// that was taken, is compressed a piece at a time, or writing that text would stall the server.
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Pausable } from '../domain/pausable.js';
import type { Reservation } from './memory-pool.js';
import { withPauses } from './with-pauses.js';

/** No page is longer, so lists of Pokémon stay where the upgrades of stored JSON reach them. */
const ITEMS_PER_PIECE = 2_000;
const UNPACKED_PIECE_BYTES = 250 * ITEMS_PER_PIECE;

interface Packed {
  /** By the field that each list came from, which is left out. */
  readonly packedLists?: Readonly<Record<string, readonly string[]>>;
}

export function* packResult(result: object): Pausable<object> {
  const plain: Record<string, unknown> = {};
  const packedLists: Record<string, string[]> = {};
  for (const [field, value] of Object.entries(result)) {
    if (!Array.isArray(value) || value.length <= ITEMS_PER_PIECE) {
      plain[field] = value;
      continue;
    }
    const pieces: string[] = (packedLists[field] = []);
    for (let start = 0; start < value.length; start += ITEMS_PER_PIECE) {
      yield;
      const json = JSON.stringify(value.slice(start, start + ITEMS_PER_PIECE));
      pieces.push(deflateRawSync(json, { level: constants.Z_BEST_SPEED }).toString('base64'));
    }
  }
  return Object.keys(packedLists).length > 0 ? { ...plain, packedLists } : plain;
}

function* unpackList(pieces: readonly string[]): Pausable<unknown[]> {
  const items: unknown[] = [];
  for (const piece of pieces) {
    yield;
    const json = inflateRawSync(Buffer.from(piece, 'base64')).toString();
    items.push(...(JSON.parse(json) as unknown[]));
  }
  return items;
}

export async function unpackResult(
  { packedLists = {}, ...plain }: Packed,
  memory: Reservation,
): Promise<object> {
  const result: Record<string, unknown> = plain;
  for (const [field, pieces] of Object.entries(packedLists)) {
    await memory.add(pieces.length * UNPACKED_PIECE_BYTES, 'Repeating this answer');
    result[field] = await withPauses(unpackList(pieces));
  }
  return result;
}
