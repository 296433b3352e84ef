import { LIMITS } from '../../domain/limits.js';

export const MEGABYTE = 1024 * 1024;

export const REQUEST_LIMITS = {
  /**
   * Room for the largest backup in base64. Any other file also fits as text from a JSON writer that
   * escapes "é" as \u00e9, which triples it.
   */
  bodyBytes: (Math.ceil((LIMITS.backupBytes / MEGABYTE / 3) * 4) + 1) * MEGABYTE,
  /** Of a body, the part outside its strings. */
  structureBytes: MEGABYTE,
  /** Fields within fields. */
  queryDepth: 15,
  /** A string is one token however long it is, so a file may be pasted into a query. */
  queryTokens: 5_000,
  /** Brackets of any kind within each other. */
  queryNesting: 100,
} as const;
