import type { TypedDocument } from 'pokedex-server/client';
import { useEffect, useState } from 'preact/hooks';
import { client, isLive, revision } from './session.js';

export interface Answer<Data> {
  readonly data?: Data | undefined;
  readonly error?: unknown;
}

/** Asks again after each change or outage. The old answer stays until the new one comes. */
export function useQuery<Data, Variables>(
  document: TypedDocument<Data, Variables>,
  variables: NoInfer<Variables>,
): Answer<Data> {
  const [answer, setAnswer] = useState<Answer<Data>>({});
  const api = client.value;
  useEffect(() => {
    const request = new AbortController();
    api.request<Data, Variables>(document, variables, request).then(
      (data) => setAnswer({ data }),
      (error: unknown) => {
        if (!request.signal.aborted) setAnswer(({ data }) => ({ data, error }));
      },
    );
    return () => request.abort();
  }, [api, revision.value, isLive.value, JSON.stringify(variables)]);
  return answer;
}
