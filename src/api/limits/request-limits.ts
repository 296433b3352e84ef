import { PokedexError } from '../../domain/errors.js';
import { figure, LIMITS } from '../../domain/limits.js';

export const KILOBYTE = 1024;
export const MEGABYTE = 1024 * KILOBYTE;

export const REQUEST_LIMITS = {
  /**
   * Room for the largest backup in base64. Any other file also fits as text from a JSON writer that
   * escapes "é" as \u00e9, which triples it.
   */
  bodyBytes: (Math.ceil((LIMITS.backupBytes / MEGABYTE / 3) * 4) + 1) * MEGABYTE,
  /** With tokens on, the body of a caller who has none. */
  visitorBodyBytes: 128 * KILOBYTE,
  /** Of a body, the part outside its strings. */
  structureBytes: MEGABYTE,
  /** Fields within fields. */
  queryDepth: 15,
  /** A string is one token however long it is, so a file may be pasted into a query. */
  queryTokens: 5_000,
  /** Brackets of any kind within each other. */
  queryNesting: 100,
  /** Of a query, the part outside its strings. */
  queryCharacters: 100_000,
  /** With each fragment written out wherever it is spread. */
  queryFields: 10_000,
  aliases: 500,
  /** An alias is repeated in the answer for every item of a list. */
  aliasLength: 100,
  /** Validation compares every two fields that have the same place in the answer. */
  comparisons: 20_000,
  /** About the number of values in the answer. */
  cost: 2_000_000,
  visitorCost: 500_000,
  /** Each time that its cost reaches this, a request counts once more towards the rate. */
  costPerRequest: 5_000,
} as const;

export const SOCKET_LIMITS = {
  messageBytes: 128 * KILOBYTE,
  subscriptions: 50,
  /** With tokens on. */
  connectionsPerCaller: 100,
  /** Written to a connection, but not yet taken by its client. */
  backlogBytes: 4 * MEGABYTE,
} as const;

export function refuseQuery(limit: number, what: string): never {
  const message = `A query may hold at most ${figure(limit)} ${what}, but this one has more.`;
  throw new PokedexError('LIMIT_EXCEEDED', message, { limit });
}
