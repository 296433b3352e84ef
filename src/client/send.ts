import type { RetryOptions } from './backoff.js';
import { abortedError, PokedexClientError, type ResponseError } from './error.js';
import type { Operation } from './operation.js';
import { withRetries } from './retry.js';
import type { Revisions } from './revisions.js';

export interface ClientOptions {
  /** The server's address, with or without `/graphql`. In a page it may be relative. */
  readonly url: string | URL;
  /** The handle of the trainer to act as. Default: the server chooses. */
  readonly trainer?: string | undefined;
  /** Sent as a bearer token. Default: none. */
  readonly token?: string | undefined;
  /** Reads the Pokédex of the trainer who gave it out. `trainer` and `token` then count for nothing. */
  readonly shareKey?: string | undefined;
  /** A member's handle. The client then reads their Pokédex, as with a share key, and changes nothing. */
  readonly member?: string | undefined;
  /** Default: the global `fetch`. */
  readonly fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
  /** Default: 6 attempts within 8 seconds of waiting. */
  readonly retry?: RetryOptions | undefined;
}

export interface RequestOptions {
  /** Stops the wait with ABORTED. A change that was sent may still be committed. */
  readonly signal?: AbortSignal | undefined;
  /** Default: the client's. */
  readonly retry?: RetryOptions | undefined;
}

interface ResponseBody {
  readonly data?: unknown;
  readonly errors?: unknown;
}

export function endpointOf(url: string | URL): string {
  return String(url).replace(/(\/graphql)?\/*(?=[?#]|$)/, '/graphql');
}

function headersFor({ trainer, token, shareKey, member }: ClientOptions): Record<string, string> {
  for (const [name, value] of Object.entries({ trainer, token, shareKey, member })) {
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
    ...(shareKey !== undefined && { 'x-share-key': shareKey }),
    ...(member !== undefined && { 'x-member': member }),
  };
}

function parse(text: string): ResponseBody {
  try {
    return (JSON.parse(text) as ResponseBody | null) ?? {};
  } catch {
    return {};
  }
}

/** `Retry-After` holds seconds or a date. */
function retryAfterIn(headers: Headers): number | undefined {
  const text = headers.get('retry-after') ?? '';
  const milliseconds = /^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return Number.isNaN(milliseconds) ? undefined : Math.max(0, milliseconds);
}

function dataOf(text: string, { ok, status, headers }: Response, endpoint: string): unknown {
  const body = parse(text);
  const errors = Array.isArray(body.errors) ? (body.errors as ResponseError[]) : [];
  const { data } = body;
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
    retryAfter: retryAfterIn(headers),
  });
}

/** Node's `fetch` says only "fetch failed", and keeps the reason in `cause`. */
function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause instanceof Error) return reasonOf(error.cause);
  return error.message || ('code' in error ? String(error.code) : error.name);
}

async function post(client: ClientOptions, init: RequestInit): Promise<[Response, string]> {
  const { fetch = globalThis.fetch } = client;
  const endpoint = endpointOf(client.url);
  let response: Response | undefined;
  try {
    response = await fetch(endpoint, { method: 'POST', ...init });
    return [response, await response.text()];
  } catch (cause) {
    const details = { cause, status: response?.status };
    if (init.signal?.aborted) throw abortedError(details);
    const message = `No answer from ${endpoint}: ${reasonOf(cause)}.`;
    throw new PokedexClientError('NETWORK_ERROR', message, details);
  }
}

/** Every request of the client goes through here. */
export async function send(
  client: ClientOptions,
  revisions: Revisions,
  operation: Operation,
  { signal, retry }: RequestOptions = {},
): Promise<unknown> {
  const fixedHeaders = headersFor(client);
  const body = JSON.stringify({ query: operation.query, variables: operation.variables });
  if (signal?.aborted) throw abortedError({ cause: signal.reason });

  async function attempt(): Promise<unknown> {
    const asked = revisions.of(client);
    const headers = { ...fixedHeaders, ...(asked > 0 && { 'x-min-revision': String(asked) }) };
    const [response, text] = await post(client, { headers, body, signal });
    const revision = response.headers.get('x-revision') ?? '';
    if (/^\d{1,10}$/.test(revision)) revisions.note(client, Number(revision), asked);
    return dataOf(text, response, endpointOf(client.url));
  }

  return withRetries(operation, attempt, { ...client.retry, ...retry }, signal);
}
