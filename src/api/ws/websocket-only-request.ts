import { IncomingMessage } from 'node:http';

/**
 * Node sends every request with an Upgrade header to the `upgrade` listener. Java's client and
 * `curl --http2` offer one to HTTP/2 on ordinary requests, which this keeps ordinary.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  declare private asksToUpgrade: boolean | null;

  get upgrade(): boolean {
    return this.asksToUpgrade === true && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(asks: boolean | null) {
    this.asksToUpgrade = asks;
  }
}
