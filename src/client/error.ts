/** One entry of a response's `errors`. */
export interface ResponseError {
  readonly message: string;
  readonly path?: readonly (string | number)[];
  readonly extensions?: Readonly<Record<string, unknown>>;
}

interface Details {
  readonly status?: number | undefined;
  readonly errors?: readonly ResponseError[];
  readonly data?: unknown;
  readonly cause?: unknown;
  readonly retryAfter?: number | undefined;
}

/** Every failure of a request. */
export class PokedexClientError extends Error {
  override readonly name = 'PokedexClientError';
  /** The server's code for the first error, or NETWORK_ERROR, BAD_RESPONSE or ABORTED. */
  readonly code: string;
  /** The first error's extensions, with `inDoubt` if any attempt was. */
  extensions: Readonly<Record<string, unknown>>;
  /** The HTTP status. Undefined if no answer came. */
  readonly status: number | undefined;
  /** All that the server reported. */
  readonly errors: readonly ResponseError[];
  /** The fields that did succeed, if any. */
  readonly data: unknown;
  /** The milliseconds that `Retry-After` or `extensions.retryAfter` asked for, if any. */
  readonly retryAfter: number | undefined;
  /** Whether some attempt may have made the change all the same. */
  inDoubt = false;
  /** The change's key. Repeating the change with this key applies it at most once. */
  idempotencyKey: string | undefined;

  constructor(code: string, message: string, details: Details = {}) {
    const { status, errors = [], data, cause, retryAfter } = details;
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.extensions = { ...errors[0]?.extensions, code };
    this.status = status;
    this.errors = errors;
    this.data = data;
    const seconds = this.extensions.retryAfter;
    this.retryAfter = retryAfter ?? (typeof seconds === 'number' ? seconds * 1000 : undefined);
  }
}

export function abortedError(details: Details): PokedexClientError {
  return new PokedexClientError('ABORTED', 'The request was aborted.', details);
}
