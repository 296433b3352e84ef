import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';

interface Message {
  type: string;
  id?: string;
  payload?: unknown;
}

/** A graphql-ws connection that shows each message. Call it within a test, which closes it. */
export async function openSocket(url: string, params: object = {}, headers = {}) {
  const address = `${url.replace('http', 'ws')}/graphql`;
  const socket = new WebSocket(address, 'graphql-transport-ws', { headers });
  onTestFinished(() => socket.terminate());
  const inbox: Message[] = [];
  socket.on('message', (data: Buffer) => inbox.push(JSON.parse(data.toString())));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  const send = (message: Message) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  send({ type: 'connection_init', payload: params });
  await Promise.race([once(socket, 'message'), closed]);
  inbox.length = 0;

  return {
    socket,
    send,
    /** Resolves to the close code. */
    closed,
    subscribe: (query: string, variables?: object, id = '1') =>
      send({ type: 'subscribe', id, payload: { query, variables } }),
    next: () => vi.waitUntil(() => inbox.shift(), { timeout: 5_000, interval: 5 }),
  };
}
