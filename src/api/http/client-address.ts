import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

/** Each proxy appends the address that it was called from. Earlier entries can be forged. */
function forwardedAddress({ headers }: IncomingMessage, proxies: number): string | undefined {
  const entry = String(headers['x-forwarded-for']).split(',').at(-proxies)?.trim() ?? '';
  const address = entry.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return isIP(address) === 0 ? undefined : address;
}

/** An IPv6 address counts as its /64 network, since one subscriber holds all of that. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split('::').map((half) => half.match(/[^:]+/g) ?? []);
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  const groups = [...head, ...zeros, ...tail].slice(0, 4);
  return `${groups.map((group) => parseInt(group, 16).toString(16)).join(':')}::/64`;
}

/** Identifies a caller who has no token. `proxies` is how many stand in front of the server. */
export function clientAddress(request: IncomingMessage, proxies: number): string {
  const forwarded = proxies > 0 ? forwardedAddress(request, proxies) : undefined;
  const address = forwarded ?? request.socket.remoteAddress ?? '';
  if (address.includes('.')) return address.slice(address.lastIndexOf(':') + 1);
  return networkOf(address);
}
