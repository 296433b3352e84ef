// A server's backup is gzipped JSON Lines. docs/backups.md describes it.

export const FORMAT = 'pokedex-server-backup';
/** Raise it when a line changes its shape, and go on reading the old one. A migration needs neither. */
export const VERSION = 1;

/** The first line. Saved files follow, then rows, then `{"end":true}`. */
export interface Header {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly createdAt: string;
  /** Those of the database, which say what tables and columns the rows have. */
  readonly migrations: readonly string[];
}
