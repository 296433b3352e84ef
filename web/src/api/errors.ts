import { t } from '@lingui/core/macro';
import { PokedexClientError } from 'pokedex-server/client';
import { GENERAL_WORDING, reasonText, type Reason } from './reasons.js';

export function codeOf(error: unknown): string | undefined {
  return error instanceof PokedexClientError ? error.code : undefined;
}

/** Something in front of the server said no, and would again. 408 and 429 only say "not now". */
function isTurnedAway({ code, status = 0 }: PokedexClientError): boolean {
  return code === 'BAD_RESPONSE' && status >= 400 && status < 500 && ![408, 429].includes(status);
}

export function isOutage(error: unknown): boolean {
  if (!(error instanceof PokedexClientError) || isTurnedAway(error)) return false;
  if (error.code === 'ABORTED')
    return error.cause instanceof DOMException && error.cause.name === 'TimeoutError';
  return ['NETWORK_ERROR', 'BAD_RESPONSE', 'UNAVAILABLE'].includes(error.code);
}

/** Whether the same request may succeed later. */
export function isRetryable(error: unknown): boolean {
  if (!(error instanceof PokedexClientError) || isTurnedAway(error)) return false;
  return isOutage(error) || error.retryAfter !== undefined;
}

/** Whether the step that an undo named is gone already, or came before a trade. */
export function isPastUndoing(error: unknown): boolean {
  if (!(error instanceof PokedexClientError)) return false;
  return error.extensions.isUndone === true || error.extensions.isFinal === true;
}

export function reasonOf(error: unknown): Reason | undefined {
  return error instanceof PokedexClientError
    ? (error.extensions.reason as Reason | undefined)
    : undefined;
}

function transportMessage(error: PokedexClientError): string | undefined {
  const { status = 0, code } = error;
  if (!isTurnedAway(error))
    return isOutage(error) && code !== 'UNAVAILABLE' ? t`The server does not answer.` : undefined;
  return status === 413
    ? t`It is too large for a proxy in front of the server.`
    : t`A proxy in front of the server refused it, with status ${status}.`;
}

function detailMessage({ extensions }: PokedexClientError): string | undefined {
  const { latestStep, isUndone, heapMegabytes, diskFull, outdated, retryAfter } = extensions;
  if (isUndone) return t`It has been undone already.`;
  if (extensions.isFinal) return t`It came before a trade, and can no longer be undone.`;
  if (latestStep) return t`Something else was done since. Undo that first, under Activity.`;
  if (typeof heapMegabytes === 'number')
    return t`The server has too little memory for it. Start it with NODE_OPTIONS=--max-old-space-size=${heapMegabytes}.`;
  if (diskFull) return t`The server’s disk is full.`;
  if (outdated) return t`The server is older than its database, and must be upgraded.`;
  return retryAfter ? t`The server is busy.` : undefined;
}

function codeMessage(code: string): string {
  const messages: Readonly<Record<string, string>> = {
    UNAUTHENTICATED: t`The token is not known, or has been revoked.`,
    FORBIDDEN: t`You have no access to that.`,
    POWERED_OFF: t`That Pokédex is off.`,
    UNKNOWN_POKEMON: t`That Pokémon is no longer here.`,
    UNKNOWN_SPECIES: t`That species is not in this Pokédex.`,
    UNKNOWN_TRAINER: t`There is no such trainer.`,
    NOT_CAPTURED: t`Only a captured Pokémon evolves.`,
    LIMIT_EXCEEDED: t`It is too much for the server at once.`,
    UNAVAILABLE: t`The server cannot reach its database.`,
    INTERNAL_SERVER_ERROR: t`The server failed. Its log has the cause.`,
  };
  return messages[code] ?? t`The server refused it, with the code ${code}.`;
}

/** Never the server's own message, which is in English and for programmers. */
export function messageOf(error: unknown): string {
  if (!(error instanceof PokedexClientError))
    return error instanceof Error ? error.message : String(error);
  // The client sends no token or handle that is not ASCII, so no server has seen this one.
  if (error.code === 'BAD_USER_INPUT' && error.errors.length === 0)
    return t`A token, handle or link holds a character that it cannot have.`;
  return (
    transportMessage(error) ??
    reasonText(reasonOf(error), GENERAL_WORDING) ??
    detailMessage(error) ??
    codeMessage(error.code)
  );
}
