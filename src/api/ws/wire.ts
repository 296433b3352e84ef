import type { WebSocket } from 'ws';
import { SOCKET_LIMITS } from '../limits/request-limits.js';

const PING_MILLISECONDS = 10_000;
const LONGEST_REASON = 120;

/** Cuts off a client that has gone, or that is so far behind that our ping does not reach it. */
export function keepAlive(socket: WebSocket): void {
  let hasAnswered = true;
  const timer = setInterval(() => {
    if (hasAnswered) socket.ping();
    else socket.terminate();
    hasAnswered = false;
  }, PING_MILLISECONDS);
  socket.on('pong', () => (hasAnswered = true)).on('close', () => clearInterval(timer));
  socket.on('ping', () => cutOffIfBehind(socket));
}

function cutOffIfBehind(socket: WebSocket): void {
  if (socket.bufferedAmount > SOCKET_LIMITS.backlogBytes) socket.terminate();
}

/** Resolves once the message is on its way, so a subscription goes at its client's pace. */
export function send(socket: WebSocket, message: string): Promise<void> {
  cutOffIfBehind(socket);
  return new Promise((resolve) => socket.send(message, () => resolve()));
}

/** `ws` throws on a reason of more than 123 bytes. */
export function close(socket: WebSocket, code: number | undefined, reason = ''): void {
  socket.close(code, reason.slice(0, LONGEST_REASON).replace(/[^ -~]/g, '?'));
}
