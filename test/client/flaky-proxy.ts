import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** `drop` and a bare status lose the server's reply. `refuse` answers without asking the server. */
export type Fault = 'pass' | 'drop' | number | { refuse: number; headers?: object; body?: object };

/** A reverse proxy on loopback. Each request meets the next of `faults`, while there are any. */
export async function flakyProxy(target: string, ...faults: Fault[]) {
  const requests: IncomingHttpHeaders[] = [];
  const proxy = createServer(async (request, response) => {
    const fault = faults.shift() ?? 'pass';
    requests.push(request.headers);
    const body = await buffer(request);
    if (typeof fault === 'object') {
      return response.writeHead(fault.refuse, { ...fault.headers }).end(JSON.stringify(fault.body));
    }
    const headers = Object.entries(request.headers).filter(([name]) =>
      /^(x-|content-type|authorization)/.test(name),
    ) as [string, string][];
    const answer = await fetch(target + request.url, { method: 'POST', headers, body });
    const text = await answer.text();
    if (fault === 'drop') return request.socket.destroy();
    if (fault !== 'pass') return response.writeHead(fault).end('<html>');
    const revision = answer.headers.get('x-revision');
    return response.writeHead(answer.status, revision ? { 'x-revision': revision } : {}).end(text);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, requests, faults };
}
