// Guards against CSRF and DNS rebinding. Any web page can make a browser call this machine. The
// request then has the page's Origin or, if the page pointed its name at our address, that Host.
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { isIP, isIPv4, type Socket } from 'node:net';
import { quote } from '../../domain/errors.js';
import { HttpError } from './http-error.js';

export interface HostPolicy {
  readonly allowRemote: boolean;
  /** In someone else's server, which may listen anywhere, each connection is checked instead. */
  readonly checksConnection: boolean;
  readonly allowedHosts: readonly string[];
  /** A page that reaches a server with tokens is only a visitor, so any Host passes. */
  readonly hasTokens: boolean;
  /** Other sites whose pages may call. `*` is all of them, and counts only with tokens. */
  readonly corsOrigins: readonly string[];
}

const NAME_AND_PORT = /^(?:\[([\da-f:.]+)\]|([\w.-]+?)\.?)(?::\d{1,5})?$/;

export function isLoopback(name: string): boolean {
  return name === 'localhost' || name === '::1' || (isIPv4(name) && name.startsWith('127.'));
}

/** The port is not looked at, since a container's is mapped to another. */
function isOurHost(host: string, { allowRemote, allowedHosts }: HostPolicy): boolean {
  const match = NAME_AND_PORT.exec(host.toLowerCase());
  const name = match?.[1] ?? match?.[2];
  if (name === undefined) return false;
  if (isLoopback(name) || name.endsWith('.localhost')) return true;
  // An address, unlike a name, cannot be pointed somewhere else.
  if (allowRemote && isIP(name) !== 0) return true;
  return allowedHosts.some((allowed) => allowed.toLowerCase() === name);
}

/** HTTPS counts as well, for a proxy that ends TLS in front of us. */
function isOurOrigin(origin: string, host: string): boolean {
  return [`http://${host}`, `https://${host}`].some(
    (own) => URL.canParse(own) && new URL(own).origin === origin,
  );
}

function isListed(origin: string, { corsOrigins, hasTokens }: HostPolicy): boolean {
  return corsOrigins.includes(origin) || (hasTokens && corsOrigins.includes('*'));
}

/** Headers that an image, a script tag or a form cannot send. */
const PREFLIGHT_HEADERS = [
  'origin',
  'x-trainer',
  'apollo-require-preflight',
  'x-apollo-operation-name',
];

/**
 * A page can send a GET with no Origin, and time the response though it cannot read it. Browsers
 * mark it with Sec-Fetch-Site. Where they omit that, as over plain HTTP, the User-Agent shows them.
 */
export function checkNotForged(headers: IncomingHttpHeaders): void {
  const site = headers['sec-fetch-site'];
  const isSuspect =
    site === undefined
      ? headers['user-agent']?.startsWith('Mozilla/')
      : site !== 'same-origin' && site !== 'none';
  if (!isSuspect || PREFLIGHT_HEADERS.some((name) => headers[name])) return;
  const message =
    'A GET that may come from another site must have an X-Trainer or Apollo-Require-Preflight header, but this one has neither.';
  throw new HttpError(403, 'FORBIDDEN', message);
}

/** An open connection with no address is a Unix socket. */
function isFromThisMachine({ localAddress, destroyed }: Socket): boolean {
  return localAddress === undefined ? !destroyed : isLoopback(localAddress.replace('::ffff:', ''));
}

export function checkHostAndOrigin({ headers, socket }: IncomingMessage, policy: HostPolicy): void {
  if (policy.checksConnection && !isFromThisMachine(socket)) {
    const message =
      'Without tokens, the Pokédex answers only over loopback. Set its option adminToken, or allowRemote to go without.';
    throw new HttpError(403, 'FORBIDDEN', message);
  }
  const { host = '', origin } = headers;
  if (!policy.hasTokens && !isOurHost(host, policy)) {
    const message = `Host must be localhost or a name in --allowed-hosts, but got ${quote(host)}.`;
    throw new HttpError(403, 'FORBIDDEN', message);
  }
  if (origin !== undefined && !isListed(origin, policy) && !isOurOrigin(origin, host)) {
    const message = `Origin must be this server's own or one in --cors-origins, but got ${quote(origin)}.`;
    throw new HttpError(403, 'FORBIDDEN', message);
  }
}
