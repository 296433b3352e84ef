import type { IncomingMessage, ServerResponse } from 'node:http';
import { HeaderMap } from '@apollo/server';
import { PokedexError, quote } from '../../domain/errors.js';
import type { PokedexService } from '../../service/pokedex-service.js';
import { identifyCaller } from '../access.js';
import type { Apollo } from '../apollo.js';
import { createContext } from '../context.js';
import { checkQueryText } from '../limits/check-query-text.js';
import { readJsonBody } from './read-json-body.js';
import { send } from './respond.js';

function minRevisionIn(header: string | undefined): number | undefined {
  if (header === undefined) return undefined;
  if (/^\d{1,10}$/.test(header)) return Number(header);
  throw new PokedexError(
    'BAD_USER_INPUT',
    `X-Min-Revision must be a whole number, but got ${quote(header)}.`,
  );
}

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
  adminToken: string | undefined,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { method = 'GET', url = '' } = request;
  const search = url.includes('?') ? url.slice(url.indexOf('?')) : '';
  const headers = headersOf(request);
  const caller = await identifyCaller(service, adminToken, {
    authorization: headers.get('authorization'),
    trainer: headers.get('x-trainer'),
  });
  const body = method === 'POST' ? await readJsonBody(request) : undefined;
  const query = queryOf(body, search);
  if (typeof query === 'string') checkQueryText(query);

  // Made here, since Apollo would answer any refusal from it with status 500.
  const context = await createContext(
    service,
    caller,
    minRevisionIn(headers.get('x-min-revision')),
  );
  const answer = await apollo.executeHTTPGraphQLRequest({
    httpGraphQLRequest: { method, headers, search, body },
    context: () => Promise.resolve(context),
  });
  if (answer.body.kind !== 'complete') throw new Error('graphql 16 does not answer in parts.');
  if (context.revision !== undefined) answer.headers.set('x-revision', String(context.revision));
  send(response, answer.status ?? 200, Object.fromEntries(answer.headers), answer.body.string);
}
