import type { IncomingMessage, ServerResponse } from 'node:http';
import { HeaderMap } from '@apollo/server';
import { checkHandle } from '../../domain/fields.js';
import type { PokedexService } from '../../service/pokedex-service.js';
import type { Apollo } from '../apollo.js';
import { createContext } from '../context.js';
import { checkQueryText } from '../limits/check-query-text.js';
import { readJsonBody } from './read-json-body.js';
import { send } from './respond.js';

const DEFAULT_HANDLE = 'default';

function headersOf(request: IncomingMessage): HeaderMap {
  const headers = new HeaderMap();
  for (const [name, value] of Object.entries(request.headers)) {
    if (value !== undefined) headers.set(name, Array.isArray(value) ? value.join(', ') : value);
  }
  return headers;
}

function queryOf(body: unknown, search: string): unknown {
  if (body === undefined) return new URLSearchParams(search).get('query');
  return typeof body === 'object' && body !== null && 'query' in body ? body.query : undefined;
}

/** Hands one HTTP request to Apollo, and sends its answer. */
export async function serveGraphql(
  apollo: Apollo,
  service: PokedexService,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { method = 'GET', url = '' } = request;
  const search = url.includes('?') ? url.slice(url.indexOf('?')) : '';
  const headers = headersOf(request);
  const handle = checkHandle(headers.get('x-trainer') ?? DEFAULT_HANDLE);
  const body = method === 'POST' ? await readJsonBody(request) : undefined;
  const query = queryOf(body, search);
  if (typeof query === 'string') checkQueryText(query);

  // Made here, since Apollo would answer any refusal from it with status 500.
  const context = await createContext(service, handle);
  const answer = await apollo.executeHTTPGraphQLRequest({
    httpGraphQLRequest: { method, headers, search, body },
    context: () => Promise.resolve(context),
  });
  if (answer.body.kind !== 'complete') throw new Error('graphql 16 does not answer in parts.');
  send(response, answer.status ?? 200, Object.fromEntries(answer.headers), answer.body.string);
}
