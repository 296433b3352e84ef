// Just enough HTTP for load. node:http's client would take more CPU than the servers it measures.
import { connect, type Socket } from 'node:net';

const SILENCE_MILLISECONDS = 120_000;

export interface Caller {
  readonly handle: string;
  readonly token: string;
}

export interface Call {
  readonly caller: Caller;
  readonly query: string;
  readonly variables: object;
}

/** One keep-alive connection, with one request under way at a time. */
export class Connection {
  readonly #url: URL;
  readonly #socket: Socket;
  #waiting: { resolve(body: Buffer): void; reject(error: Error): void } | undefined;
  #received: Buffer = Buffer.alloc(0);

  constructor(url: string) {
    this.#url = new URL(url);
    this.#socket = connect({ host: this.#url.hostname, port: +this.#url.port, noDelay: true })
      .setTimeout(SILENCE_MILLISECONDS, () => this.close())
      .on('data', (chunk) => this.#receive(chunk))
      .on('error', (error) => this.#waiting?.reject(error))
      .on('close', () => this.#waiting?.reject(new Error(`No answer came from ${url}.`)));
  }

  /** The body of the answer. Anything but a 200 without errors is thrown. */
  send({ caller, query, variables }: Call): Promise<Buffer> {
    const body = JSON.stringify({ query, variables });
    return new Promise((resolve, reject) => {
      if (this.#socket.destroyed) throw new Error(`${this.#url.href} closed the connection.`);
      this.#waiting = { resolve, reject };
      this.#socket.write(
        `POST ${this.#url.pathname} HTTP/1.1\r\nhost: ${this.#url.host}\r\n` +
          `authorization: Bearer ${caller.token}\r\nx-trainer: ${caller.handle}\r\n` +
          `content-type: application/json\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
      );
    });
  }

  close(): void {
    this.#socket.destroy();
  }

  #receive(chunk: Buffer): void {
    const bytes = this.#received.length > 0 ? Buffer.concat([this.#received, chunk]) : chunk;
    this.#received = bytes;
    const headEnd = bytes.indexOf('\r\n\r\n');
    if (headEnd < 0) return;
    const head = bytes.toString('latin1', 0, headEnd);
    const body = bytes.subarray(headEnd + 4);
    const length = Number(/^content-length: *(\d+)/im.exec(head)?.[1]);
    if (body.length < length) return;
    this.#received = Buffer.alloc(0);
    if (
      body.length === length &&
      head.startsWith('HTTP/1.1 200') &&
      !body.includes('"errors":[{')
    ) {
      this.#waiting?.resolve(body);
    } else {
      const answer = bytes.toString('utf8', 0, 2_000);
      this.#waiting?.reject(new Error(`Expected a 200 with a length and no errors:\n${answer}`));
    }
  }
}

/** Runs that many clients at once, each on a connection of its own. */
export async function withClients(
  url: string,
  count: number,
  client: (connection: Connection, index: number) => Promise<void>,
): Promise<void> {
  const connections = Array.from({ length: count }, () => new Connection(url));
  try {
    await Promise.all(connections.map(client));
  } finally {
    for (const connection of connections) connection.close();
  }
}
