import type { IncomingMessage } from 'node:http';
import type { Credentials } from '../access.js';
import type { Variables } from '../context.js';
import type { JsonBody } from './read-json-body.js';

/** What the limits need of a request. Apollo reads it too, and refuses whatever is malformed. */
interface GraphqlRequest {
  readonly query: string | undefined;
  readonly operationName: unknown;
  readonly variables: Variables;
}

function recordOf(value: unknown): Variables {
  return typeof value === 'object' && value !== null ? (value as Variables) : {};
}

export function requestInBody(body: unknown): GraphqlRequest {
  const { query, operationName, variables } = recordOf(body);
  const text = typeof query === 'string' ? query : undefined;
  return { query: text, operationName, variables: recordOf(variables) };
}

/** Of a body, not counting the query. Ordinary variables fit, and deeply nested ones do not. */
const MAX_SHORTCUT_BODY_BYTES = 2_000;

function isRecordOrAbsent(value: unknown): boolean {
  return value == null || (typeof value === 'object' && !Array.isArray(value));
}

/** Whether a body holds nothing that Apollo would refuse or treat specially. */
export function isShortcutEligible({ value, bytes }: JsonBody): boolean {
  const { query, operationName, variables, extensions } = recordOf(value);
  return (
    typeof query === 'string' &&
    bytes - query.length <= MAX_SHORTCUT_BODY_BYTES &&
    typeof (operationName ?? '') === 'string' &&
    isRecordOrAbsent(variables) &&
    isRecordOrAbsent(extensions) &&
    !('persistedQuery' in recordOf(extensions))
  );
}

export function requestInSearch(search: string): GraphqlRequest {
  const {
    query,
    operationName,
    variables = '{}',
  } = Object.fromEntries(new URLSearchParams(search));
  try {
    return { query, operationName, variables: recordOf(JSON.parse(variables)) };
  } catch {
    return { query, operationName, variables: {} };
  }
}

export function credentialsOf({ headers }: IncomingMessage): Credentials {
  return {
    authorization: headers.authorization,
    trainer: headers['x-trainer']?.toString(),
    shareKey: headers['x-share-key']?.toString(),
  };
}
