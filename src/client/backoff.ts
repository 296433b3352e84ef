import { abortedError } from './error.js';

export const MAX_DELAY = 10_000;

export interface RetryOptions {
  /** How often a request is sent at most. 1 turns retries off. Default: 6. */
  readonly attempts?: number | undefined;
  /** The longest first wait, in milliseconds. It doubles with each attempt. Default: 250. */
  readonly firstDelay?: number | undefined;
  /** No wait is longer, and a longer `Retry-After` ends the attempts. Default: 10,000. */
  readonly longestDelay?: number | undefined;
}

/** How long to wait after so many failures. Undefined when it is time to give up. */
export function delayAfter(
  failures: number,
  { attempts = 6, firstDelay = 250, longestDelay = MAX_DELAY }: RetryOptions,
  retryAfter = 0,
): number | undefined {
  if (!(failures < attempts) || retryAfter > longestDelay) return undefined;
  const ceiling = Math.min(longestDelay, firstDelay * 2 ** Math.min(failures - 1, 30));
  // Random, so that clients that failed together do not come back together.
  return Math.min(longestDelay, retryAfter + (ceiling * (1 + Math.random())) / 2);
}

export function sleep(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      if (signal?.aborted) reject(abortedError({ cause: signal.reason }));
      else resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener('abort', end);
  });
}
