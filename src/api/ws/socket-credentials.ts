import type { IncomingMessage } from 'node:http';
import { PokedexError } from '../../domain/errors.js';
import type { Credentials } from '../access.js';
import { credentialsOf } from '../http/graphql-request.js';

/** A browser cannot set a socket's headers, so `connectionParams` may override them. */
export function socketCredentials(
  request: IncomingMessage,
  params: Readonly<Record<string, unknown>> = {},
): Credentials {
  const nested = typeof params.headers === 'object' ? params.headers : undefined;
  const entries = Object.entries({ ...nested, ...params });

  function find(spelling: RegExp): string | undefined {
    const [name, value] = entries.find(([key, given]) => given != null && spelling.test(key)) ?? [];
    if (value === undefined || typeof value === 'string') return value;
    const message = `"${name}" in connectionParams must be a string, but is not.`;
    throw new PokedexError('BAD_USER_INPUT', message);
  }

  const headers = credentialsOf(request);
  const token = find(/^(authorization|(auth|access)?[-_]?token)$/i) || undefined;
  const bearer = token === undefined || token.includes(' ') ? token : `Bearer ${token}`;
  return {
    request,
    connectionParams: params,
    authorization: bearer ?? headers.authorization,
    trainer: find(/^(x[-_]?)?trainer$/i) ?? headers.trainer,
    member: find(/^(x[-_]?)member$/i) ?? headers.member,
    shareKey: find(/^(x[-_]?)?share[-_]?key$/i) ?? headers.shareKey,
  };
}
