import { delayAfter, sleep, type RetryOptions } from './backoff.js';
import { PokedexClientError } from './error.js';
import type { Operation } from './operation.js';

const RETRYABLE_STATUSES = [429, 502, 503, 504];
const NO_CONNECTION_CODES = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

/** Whether the failure is transient. */
export function isRetryable({ code, status = 0, extensions }: PokedexClientError): boolean {
  if (code === 'ABORTED') return false;
  // The rate limit, which on a socket has no status.
  if (extensions.retryAfter !== undefined) return true;
  return code === 'NETWORK_ERROR' || code === 'UNAVAILABLE' || RETRYABLE_STATUSES.includes(status);
}

/** Only Node's errors show this. In a browser, all network failures look alike. */
function neverConnected(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? String(error.code) : '';
  return NO_CONNECTION_CODES.includes(code) || neverConnected(error.cause);
}

function mayHaveRun(error: PokedexClientError, { keys }: Operation): boolean {
  const { code, status = 0, errors, cause } = error;
  if (keys.length === 0 || (status >= 400 && status < 500)) return false;
  if (errors.length === 0) return !neverConnected(cause);
  if (code === 'BAD_RESPONSE' || code === 'INTERNAL_SERVER_ERROR') return true;
  // An error inside a payload comes after the commit. With several mutations, any field error may.
  const depthOfRefusal = keys.length === 1 ? 1 : 0;
  return errors.some(
    ({ path = [], extensions }) => extensions?.inDoubt === true || path.length > depthOfRefusal,
  );
}

/** Repeats `attempt` while that may help, and cannot make a change twice. */
export async function withRetries(
  operation: Operation,
  attempt: () => Promise<unknown>,
  options: RetryOptions,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  const isRepeatable = !operation.keys.includes(undefined);
  let inDoubt = false;
  try {
    for (let failures = 1; ; failures++) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof PokedexClientError)) throw error;
        inDoubt ||= mayHaveRun(error, operation);
        const delay = delayAfter(failures, options, error.retryAfter);
        if (delay === undefined || !isRetryable(error) || (inDoubt && !isRepeatable)) throw error;
        await sleep(delay, signal);
      }
    }
  } catch (error) {
    if (error instanceof PokedexClientError) {
      error.inDoubt = inDoubt;
      // The last error describes only the last attempt, and an earlier one may have run.
      if (inDoubt) error.extensions = { ...error.extensions, inDoubt };
      error.idempotencyKey = operation.keys[0];
    }
    throw error;
  }
}
