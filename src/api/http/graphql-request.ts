import type { IncomingMessage } from 'node:http';
import type { Credentials } from '../access.js';
import type { Variables } from '../context.js';
import type { JsonBody } from './read-json-body.js';

/** What the limits need of a request. Apollo reads it too, and refuses whatever is malformed. */
interface GraphqlRequest {
  readonly query: string | undefined;
  readonly operationName: unknown;
  readonly variables: Variables;
  /** From `extensions`. */
  readonly persistedQuery: unknown;
  /** Whether it holds nothing that Apollo would refuse or treat specially. */
  readonly isShortcutEligible: boolean;
}

/** Of a request, not counting the query. Ordinary variables fit, and deeply nested ones do not. */
const MAX_SHORTCUT_BYTES = 2_000;

function recordOf(value: unknown): Variables {
  return typeof value === 'object' && value !== null ? (value as Variables) : {};
}

function isRecordOrAbsent(value: unknown): boolean {
  return value == null || (typeof value === 'object' && !Array.isArray(value));
}

export function requestInBody({ value, bytes }: JsonBody): GraphqlRequest {
  const { query, operationName, variables, extensions } = recordOf(value);
  const text = typeof query === 'string' ? query : undefined;
  return {
    query: text,
    operationName,
    variables: recordOf(variables),
    persistedQuery: recordOf(extensions).persistedQuery,
    isShortcutEligible:
      (text !== undefined || query == null) &&
      bytes - (text?.length ?? 0) <= MAX_SHORTCUT_BYTES &&
      typeof (operationName ?? '') === 'string' &&
      isRecordOrAbsent(variables) &&
      isRecordOrAbsent(extensions),
  };
}

/** Null, which Apollo refuses here too, if it is not JSON. */
function parseParameter(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function requestInSearch(search: string, { headers }: IncomingMessage): GraphqlRequest {
  const parameters = new URLSearchParams(search);
  const given = Object.fromEntries(parameters);
  const { query, operationName, variables = '{}', extensions = '{}' } = given;
  const value = {
    query,
    operationName,
    variables: parseParameter(variables),
    extensions: parseParameter(extensions),
  };
  const bytes = [query, operationName, variables, extensions].join('').length;
  const request = requestInBody({ value, bytes });
  const isWellFormed =
    value.variables !== null &&
    value.extensions !== null &&
    parameters.size === Object.keys(given).length &&
    /^application\/json(; ?charset=utf-8)?$/i.test(headers['content-type'] ?? 'application/json');
  return isWellFormed ? request : { ...request, isShortcutEligible: false };
}

/** What Apollo is given in place of a persisted query's hash. */
export function searchWithText(search: string, query: string): string {
  const parameters = new URLSearchParams(search);
  parameters.set('query', query);
  parameters.delete('extensions');
  return parameters.toString();
}

export function credentialsOf(request: IncomingMessage): Credentials {
  const { headers } = request;
  return {
    request,
    authorization: headers.authorization,
    trainer: headers['x-trainer']?.toString(),
    member: headers['x-member']?.toString(),
    shareKey: headers['x-share-key']?.toString(),
  };
}
