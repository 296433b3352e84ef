import { Buffer } from 'node:buffer';
import { PokedexError } from '../../domain/errors.js';
import { figure, LIMITS } from '../../domain/limits.js';
import type { Pausable } from '../../domain/pausable.js';

/** Joins an export's parts, and gives up as soon as it is larger than an import would take. */
export function* exportText(parts: Iterable<string>): Pausable<string> {
  const kept: string[] = [];
  let size = 0;
  for (const part of parts) {
    yield;
    size += Buffer.byteLength(part);
    if (size > LIMITS.backupBytes) {
      const message = `An export may have at most ${figure(LIMITS.backupBytes)} bytes, so that it can be imported again, but this one would have more. Take the recent sightings and captures, or shorten the longest notes and descriptions.`;
      throw new PokedexError('LIMIT_EXCEEDED', message);
    }
    kept.push(part);
  }
  return kept.join('');
}
