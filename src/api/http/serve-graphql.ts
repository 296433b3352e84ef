import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { type FormattedExecutionResult, OperationTypeNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { PokedexError, quote } from '../../domain/errors.js';
import { type Apollo, executeWithApollo } from '../apollo.js';
import { createContext } from '../context.js';
import type { ServerDependencies } from '../server-dependencies.js';
import { pickOperation, type ValidQuery } from '../limits/query-cache.js';
import type { RequestRecord } from '../observability/observer.js';
import type { KnownRequest } from '../shortcut/shortcut.js';
import {
  credentialsOf,
  isShortcutEligible,
  requestInBody,
  requestInSearch,
} from './graphql-request.js';
import { checkNotForged } from './hosts.js';
import { HttpError } from './http-error.js';
import { readJsonBody } from './read-json-body.js';
import { send } from './respond.js';

/** Apollo's Content-Type for each Accept header, so the shortcut need not negotiate. */
const contentTypeByAccept = new LRUCache<string, string>({ max: 100 });

function minRevisionOf({ headers }: IncomingMessage): number | undefined {
  const header = headers['x-min-revision']?.toString();
  if (header === undefined) return undefined;
  if (/^\d{1,10}$/.test(header)) return Number(header);
  const message = `X-Min-Revision must be a whole number, but got ${quote(header)}.`;
  throw new PokedexError('BAD_USER_INPUT', message);
}

/** Apollo writes errors first, so an answer with none is not parsed. */
function errorCodesIn(answer: string): string[] {
  if (!answer.startsWith('{"errors"')) return [];
  const { errors = [] } = JSON.parse(answer) as FormattedExecutionResult;
  return [...new Set(errors.map(({ extensions }) => String(extensions?.code)))];
}

/** GraphQL over HTTP: a client that names only plain JSON reads errors only from a 200. */
function expectsErrorsIn200(
  { headers: { accept = '' } }: IncomingMessage,
  codes: string[],
): boolean {
  const isLegacy = accept.includes('application/json') && !accept.includes('graphql-response');
  return isLegacy && !codes.includes('BAD_REQUEST');
}

/** Checks access and limits, has Apollo or the shortcut answer, and sends that. */
export async function serveGraphql(
  apollo: Apollo,
  dependencies: ServerDependencies,
  request: IncomingMessage,
  response: ServerResponse,
  record: RequestRecord,
): Promise<void> {
  const { method = 'GET', url = '' } = request;
  if (method === 'GET') checkNotForged(request.headers);
  const service = dependencies.service();
  const admitted = await dependencies.admission.admit(
    service,
    credentialsOf(request),
    record.address,
  );
  const caller = (record.caller = admitted.caller);
  const minRevision = minRevisionOf(request);

  const search = url.includes('?') ? url.slice(url.indexOf('?')) : '';
  const body = method === 'POST' ? await readJsonBody(request, caller) : undefined;
  const {
    query: text,
    operationName,
    variables,
  } = body ? requestInBody(body.value) : requestInSearch(search);
  const { valid, onceValidated } = text ? dependencies.queries.lookUp(text) : {};
  // Created here, since Apollo turns any error from its context function into status 500.
  const context = await createContext(service, caller, minRevision);

  let known: KnownRequest | undefined;
  function admit(query: ValidQuery): void {
    const operation = (record.operation = pickOperation(query, operationName));
    if (!operation) return;
    if (operation.type === OperationTypeNode.SUBSCRIPTION) {
      const message = 'A subscription needs a WebSocket to /graphql, speaking graphql-ws.';
      throw new HttpError(400, 'BAD_REQUEST', message);
    }
    dependencies.admission.chargeCost(admitted, {
      operation,
      variables,
      context,
      requestBytes: body?.bytes ?? 0,
    });
    known = { document: query.document, operation, variables, context };
  }
  function reply(
    status: number,
    type: string | undefined,
    answer: string | Buffer,
    allow?: string,
  ): void {
    const headers: OutgoingHttpHeaders = { 'content-type': type };
    if (context.revision !== undefined) headers['x-revision'] = context.revision;
    if (allow) headers.allow = allow;
    send(response, status, headers, answer);
  }

  if (valid) admit(valid);
  const { accept = '' } = request.headers;
  const type = contentTypeByAccept.peek(accept);
  const shortcutBody =
    known && type && body && isShortcutEligible(body)
      ? dependencies.shortcut?.answer(known)
      : undefined;
  if (shortcutBody) {
    record.isShortcut = true;
    // Yields, so that the rest of the batch computes its responses before any is written.
    await Promise.resolve();
    reply(200, type, shortcutBody);
    return;
  }

  const answer = await executeWithApollo(apollo, {
    request,
    search,
    body: body?.value,
    document: valid?.document,
    beforeRunning: onceValidated && (() => admit(onceValidated())),
    context,
  });
  const codes = (record.codes = errorCodesIn(answer.text));
  const status = answer.status === 400 && expectsErrorsIn200(request, codes) ? 200 : answer.status;
  reply(status, answer.type, answer.text, answer.allow);
  if (known && status === 200 && codes.length === 0) {
    contentTypeByAccept.set(accept, answer.type);
    dependencies.shortcut?.learn(known);
  }
}
