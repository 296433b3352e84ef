import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { type FormattedExecutionResult, OperationTypeNode } from 'graphql';
import { PokedexError, quote } from '../../domain/errors.js';
import { takeTurn } from '../../scheduler/task.js';
import { memoryBudget } from '../../service/memory-budget.js';
import { abridgeIfWrong, shorten } from '../abridge.js';
import { type Apollo, executeWithApollo } from '../apollo.js';
import { Context } from '../context.js';
import type { Admitted } from '../limits/admission-control.js';
import { checkFilterVariables } from '../limits/filter-variables.js';
import { pickOperation, type QueryCache, type ValidQuery } from '../limits/query-cache.js';
import { ANSWER_LIMITS, KILOBYTE } from '../limits/request-limits.js';
import type { RequestRecord } from '../observability/observer.js';
import { schema } from '../schema.js';
import type { ServerDependencies } from '../server-dependencies.js';
import { cachingHeaders, isUnchanged } from './caching.js';
import { answerTypeFor, JSON_TYPE } from './content-type.js';
import {
  credentialsOf,
  requestInBody,
  requestInSearch,
  searchWithText,
} from './graphql-request.js';
import { checkNotForged } from './hosts.js';
import { HttpError } from './http-error.js';
import { type JsonBody, readJsonBody } from './read-json-body.js';
import { type Body, send } from './respond.js';

/** The shortcut counts only bytes. This is how many a value usually takes. */
const BYTES_PER_VALUE = 16;
/** The variables of a larger body may hold a file. */
const LARGE_BODY_BYTES = 128 * KILOBYTE;
/** A token may be revoked while a slower one is on its way. */
const SLOW_BODY_MS = 1_000;

interface AdmittedRequest {
  readonly response: ServerResponse;
  readonly record: RequestRecord;
  readonly admitted: Admitted;
  /** Undefined for a GET. */
  readonly body: JsonBody | undefined;
  readonly context: Context;
}

function minRevisionOf({ headers }: IncomingMessage): number | undefined {
  const header = headers['x-min-revision']?.toString();
  if (header === undefined) return undefined;
  if (/^\d{1,10}$/.test(header)) return Number(header);
  const message = `X-Min-Revision must be a whole number, but got ${quote(header)}.`;
  throw new PokedexError('BAD_USER_INPUT', message);
}

function errorCodesIn({ errors = [] }: FormattedExecutionResult): string[] {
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

/** Undefined if the text is invalid. Apollo then says why, unless locating that would take too long. */
function validQuery(queries: QueryCache, text: string): ValidQuery | undefined {
  const query = queries.read(text);
  if (!('errors' in query)) return query;
  if (!query.lacksLocations) return undefined;
  throw new HttpError(400, 'GRAPHQL_VALIDATION_FAILED', shorten(query.errors[0]?.message ?? ''));
}

/** Checks access and limits, has Apollo or the shortcut answer, and sends that. */
export async function serveGraphql(
  apollo: Apollo,
  dependencies: ServerDependencies,
  request: IncomingMessage,
  response: ServerResponse,
  record: RequestRecord,
): Promise<void> {
  const isPost = request.method === 'POST';
  if (!isPost) checkNotForged(request.headers);
  const service = dependencies.service();
  const { admission } = dependencies;
  const credentials = credentialsOf(request);
  const admitted = await admission.admit(service, credentials, record.address);
  record.caller = admitted.caller;
  const memory = memoryBudget.transfers.open(admitted.fairnessKey);
  try {
    const body = isPost ? await readJsonBody(request, admitted.caller, memory) : undefined;
    if (performance.now() - record.began > SLOW_BODY_MS)
      await admission.confirm(service, credentials, admitted.caller);
    // Created here, since Apollo turns any error from its context function into status 500.
    const context = new Context(service, admitted.caller, admission.entranceFor(record.address));
    await context.load(minRevisionOf(request));
    await answerRequest(apollo, dependencies, { response, record, admitted, body, context });
  } finally {
    memory.release();
  }
}

async function answerRequest(
  apollo: Apollo,
  { queries, persistedQueries, shortcut, admission }: ServerDependencies,
  { response, record, admitted, body, context }: AdmittedRequest,
): Promise<void> {
  const request = response.req;
  const { url = '' } = request;
  const search = url.includes('?') ? url.slice(url.indexOf('?')) : '';
  const sent = body ? requestInBody(body) : requestInSearch(search, request);
  const { variables, persistedQuery } = sent;
  const persisted = persistedQuery ? persistedQueries.textOf(persistedQuery, sent.query) : '';
  const text = persisted || sent.query;
  await takeTurn(admitted.fairnessKey);

  const query = text ? validQuery(queries, text) : undefined;
  const operation = (record.operation = query && pickOperation(query, sent.operationName));
  if (operation?.type === OperationTypeNode.SUBSCRIPTION) {
    const message = 'A subscription needs a WebSocket to /graphql, speaking graphql-ws.';
    throw new HttpError(400, 'BAD_REQUEST', message);
  }
  if (operation) checkFilterVariables(operation.node, variables);
  const known = query && operation && { document: query.document, operation, variables, context };
  if (known && persisted && sent.query) persistedQueries.keep(persisted);

  function reply(status: number, headers: OutgoingHttpHeaders, answer?: Body): void {
    if (context.revision !== undefined) headers['x-revision'] = context.revision;
    // Only a mutation gives out a token or a share key, which a compressed length could betray.
    const mayCompress = operation?.type === OperationTypeNode.QUERY;
    send(response, status, headers, answer, admitted.fairnessKey, mayCompress);
  }
  async function replyToGet(type: string, answer: Body): Promise<void> {
    const headers = context.isUncacheable
      ? undefined
      : await cachingHeaders(admitted, type, answer);
    if (headers && isUnchanged(request, headers.etag)) reply(304, headers);
    else reply(200, { 'content-type': type, ...headers }, answer);
  }

  const type = answerTypeFor(request);
  const shortcutBody = known && type && sent.isShortcutEligible && shortcut?.answer(known);
  if (shortcutBody) {
    record.isShortcut = true;
    admission.charge(admitted, shortcutBody.length / BYTES_PER_VALUE);
    // Yields, so that the rest of the batch computes its responses before any is written.
    await Promise.resolve();
    if (body) reply(200, { 'content-type': type }, shortcutBody);
    else await replyToGet(type, shortcutBody);
    return;
  }

  const limits = admitted.caller.role === 'VISITOR' ? ANSWER_LIMITS.visitor : ANSWER_LIMITS.trainer;
  const answer = context.beginAnswer(limits, admitted.fairnessKey);
  const { budget } = answer;
  try {
    let value = body?.value as object | undefined;
    if (persisted) value &&= { ...value, query: persisted, extensions: null };
    const isLarge = body !== undefined && body.bytes > LARGE_BODY_BYTES;
    const abridged = isLarge && operation && abridgeIfWrong(schema, operation.node, variables);
    if (abridged) value = { ...value, variables: abridged };
    const executed = await budget.guard(() => {
      if (known?.operation.type === OperationTypeNode.QUERY && !abridged) {
        const { document, operation } = known;
        answer.countIntrospection({
          schema,
          document,
          operationName: operation.name,
          variableValues: variables,
        });
      }
      return executeWithApollo(apollo, {
        request,
        search: persisted ? searchWithText(search, persisted) : search,
        body: value,
        document: query?.document,
        context,
      });
    });
    const codes = (record.codes = errorCodesIn(executed.result));
    const isErrorIn200 = executed.status === 400 && expectsErrorsIn200(request, codes);
    const status = isErrorIn200 ? 200 : executed.status;
    const isSuccess = status === 200 && codes.length === 0;
    const written = await answer.write(executed.result);
    if (isSuccess && !body) await replyToGet(executed.headers['content-type'], written);
    else reply(status, executed.headers, written);
    if (known && isSuccess) shortcut?.learn(known);
  } catch (error) {
    if (!(error instanceof PokedexError) || answer.saved.length === 0) throw error;
    const result = answer.cutShort(error, context.revision);
    record.codes = errorCodesIn(result);
    reply(200, { 'content-type': type || JSON_TYPE }, JSON.stringify(result));
  } finally {
    budget.close();
    admission.charge(admitted, budget.cost, budget.task.milliseconds);
  }
}
