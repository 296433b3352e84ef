import { PokedexError } from '../domain/errors.js';
import type { ImportInput } from './generated/resolvers.js';

/** The file in an import's input: its text, or its bytes. */
export function fileSource({ content, base64 }: ImportInput): string | Uint8Array {
  if (content != null && base64 == null) return content;
  if (base64 != null && content == null) return decodeBase64(base64);
  const given = content == null ? 'neither' : 'both';
  throw new PokedexError(
    'BAD_USER_INPUT',
    `Expected either "content" or "base64", but got ${given}.`,
  );
}

/** Node's decoder skips what it does not know and stops at padding, which would cut a file. */
function decodeBase64(base64: string): Uint8Array {
  const stray = base64.search(/[^\w+/\-\s=]|=\s*[^\s=]/);
  if (stray === -1) return Buffer.from(base64, 'base64');
  throw new PokedexError(
    'BAD_USER_INPUT',
    `"base64" must be the file's bytes in base64, but character ${stray + 1} does not belong there. Pass text as "content".`,
  );
}
