import { request as requestHttp, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { request as requestHttps } from 'node:https';
import { buffer } from 'node:stream/consumers';

/** Resolves once the response's head has come. */
export function requestWithoutTimeout(url: string, init: RequestInit): Promise<IncomingMessage> {
  const request = new URL(url).protocol === 'https:' ? requestHttps : requestHttp;
  const headers = init.headers as OutgoingHttpHeaders | undefined;
  const options = { method: init.method, headers, signal: init.signal ?? undefined, agent: false };
  return new Promise((resolve, reject) => {
    request(url, options, resolve)
      // With no time limit, this is what notices a server that has vanished.
      .on('socket', (socket) => socket.setKeepAlive(true, 30_000))
      .on('error', reject)
      .end(init.body);
  });
}

/** As much of `fetch` as the client uses. Node's own gives up on an import after 300 seconds. */
export async function fetchWithoutTimeout(url: string, init: RequestInit): Promise<Response> {
  const response = await requestWithoutTimeout(url, init);
  const body = await buffer(response);
  return new Response(body.length > 0 ? body : null, {
    status: response.statusCode,
    headers: Object.entries(response.headers).map(([name, value]) => [name, String(value)]),
  });
}
