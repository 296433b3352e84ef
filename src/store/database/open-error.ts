type OpenFailure =
  /** Another process holds the embedded database. */
  | 'LOCKED'
  /** PostgreSQL does not answer, or not yet. Trying again may help. */
  | 'UNREACHABLE'
  /** The data was written by another version of this program. */
  | 'INCOMPATIBLE'
  /** A setting, a permission or the data itself needs the operator. */
  | 'UNUSABLE';

/** Its message is one line for the operator: the cause, then the fix. It never holds a password. */
export class DatabaseOpenError extends Error {
  override readonly name = 'DatabaseOpenError';

  constructor(
    readonly reason: OpenFailure,
    message: string,
  ) {
    super(message.replace(/\s*[\r\n]\s*/g, ' '));
  }
}

/** A system error's code, such as ENOENT, or PostgreSQL's SQLSTATE. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function messageOf(error: unknown): string {
  // A host with several addresses fails with an AggregateError, whose message is empty.
  return error instanceof Error ? error.message || codeOf(error) : String(error);
}
