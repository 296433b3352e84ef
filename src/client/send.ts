import { PokedexClientError, type ResponseError } from './error.js';

export interface ClientOptions {
  /** The server's address, with or without `/graphql`. In a page it may be relative. */
  readonly url: string | URL;
  /** The handle of the trainer to act as. Default: the server chooses. */
  readonly trainer?: string | undefined;
  /** Sent as a bearer token. Default: none. */
  readonly token?: string | undefined;
  /** Default: the global `fetch`. */
  readonly fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
}

export interface RequestOptions {
  /** Stops the wait with ABORTED. A change that was sent may still be committed. */
  readonly signal?: AbortSignal | undefined;
}

interface Operation {
  readonly query: string;
  readonly variables: unknown;
}

interface Answer {
  readonly data?: unknown;
  readonly errors?: unknown;
}

function endpointOf(url: string | URL): string {
  return String(url).replace(/(\/graphql)?\/*(?=[?#]|$)/, '/graphql');
}

function headersFor({ trainer, token }: ClientOptions): Record<string, string> {
  for (const [name, value] of Object.entries({ trainer, token })) {
    // `fetch` would refuse it too, but as if the network had failed, and quoting the token.
    if (value && /[^ -~]/.test(value)) {
      const message = `The ${name} must be printable ASCII, but has other characters.`;
      throw new PokedexClientError('BAD_USER_INPUT', message);
    }
  }
  return {
    'content-type': 'application/json',
    accept: 'application/graphql-response+json, application/json',
    ...(trainer !== undefined && { 'x-trainer': trainer }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
}

function parse(text: string): Answer {
  try {
    return (JSON.parse(text) as Answer | null) ?? {};
  } catch {
    return {};
  }
}

function dataOf(text: string, { ok, status }: Response, endpoint: string): unknown {
  const answer = parse(text);
  const errors = Array.isArray(answer.errors) ? (answer.errors as ResponseError[]) : [];
  const { data } = answer;
  if (ok && errors.length === 0 && typeof data === 'object' && data !== null) return data;

  const [first] = errors;
  const code = first?.extensions?.code;
  const message =
    first?.message ??
    `Expected GraphQL from ${endpoint}, but got something else with status ${status}.`;
  throw new PokedexClientError(typeof code === 'string' ? code : 'BAD_RESPONSE', message, {
    status,
    errors,
    data,
  });
}

/** Node's `fetch` says only "fetch failed", and keeps the reason in `cause`. */
function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause instanceof Error) return reasonOf(error.cause);
  return error.message || ('code' in error ? String(error.code) : error.name);
}

/** One attempt at one operation. Every request of the client goes through here. */
export async function send(
  client: ClientOptions,
  operation: Operation,
  { signal }: RequestOptions = {},
): Promise<unknown> {
  const { fetch = globalThis.fetch } = client;
  const endpoint = endpointOf(client.url);
  const init = {
    method: 'POST',
    headers: headersFor(client),
    body: JSON.stringify(operation),
    signal,
  };
  let response: Response | undefined;
  let text: string;
  try {
    response = await fetch(endpoint, init);
    text = await response.text();
  } catch (cause) {
    const details = { cause, status: response?.status };
    if (signal?.aborted)
      throw new PokedexClientError('ABORTED', 'The request was aborted.', details);
    const message = `No answer from ${endpoint}: ${reasonOf(cause)}.`;
    throw new PokedexClientError('NETWORK_ERROR', message, details);
  }
  return dataOf(text, response, endpoint);
}
