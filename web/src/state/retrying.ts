import { isPassing } from '../api/errors.js';

export const RETRY_MILLISECONDS = 3000;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Asks, and asks again for as long as the server is away. Returns the way to stop. */
export function keepAsking<Data>(
  ask: (options: { readonly signal: AbortSignal }) => Promise<Data>,
  onAnswer: (data: Data) => void,
  onError: (error: unknown) => void,
): () => void {
  const request = new AbortController();
  const { signal } = request;
  function attempt(): void {
    ask({ signal }).then(
      (data) => signal.aborted || onAnswer(data),
      (error: unknown) => {
        if (signal.aborted) return;
        onError(error);
        if (isPassing(error)) setTimeout(attempt, RETRY_MILLISECONDS);
      },
    );
  }
  attempt();
  return () => request.abort();
}
