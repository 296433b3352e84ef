import { Problems } from '../../domain/importing/problems.js';
import { decode } from './decode.js';

const LENGTH = 16_384;

/** A file's first characters, whatever its size. */
export function startOf(source: string | Uint8Array): string {
  const text =
    typeof source === 'string'
      ? source.slice(0, LENGTH)
      : decode(source.subarray(0, LENGTH), new Problems());
  return text.replace(/^\ufeff/, '');
}
