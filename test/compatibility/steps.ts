// One thing that a user does to a server, as data: the recorder notes the answer, a test repeats it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { ADMIN_TOKEN, runCommand, type Server } from './build.js';

export interface Caller {
  /** Default: the admin's. */
  token?: string;
  trainer?: string;
  shareKey?: string;
}

export interface Step extends Caller {
  /** A name in the release's requests.graphql. */
  operation?: string;
  variables?: object;
  /** Makes it a subscription, which is read up to this revision. */
  until?: number;
  /** In place of an operation: arguments of `pokedex`, which is run in the release's folder. */
  command?: string[];
}

interface Result {
  data?: unknown;
  errors?: readonly { extensions?: { code?: unknown } }[];
}

/** The wording of an error is free to change. Its code is not. */
function answerOf({ data, errors }: Result) {
  return errors ? { errors: errors.map(({ extensions }) => extensions?.code) } : data;
}

export async function perform(server: Server, folder: string, step: Step): Promise<unknown> {
  const { token = ADMIN_TOKEN, trainer, shareKey, operation, variables, until, command } = step;
  if (command) {
    const args = [...command, '--url', server.url, ...(trainer ? ['--trainer', trainer] : [])];
    const { status, stderr } = await runCommand(
      server.root,
      args,
      { POKEDEX_TOKEN: token },
      folder,
    );
    return status === 0 ? 'done' : { errors: [stderr] };
  }

  const query = readFileSync(join(folder, 'requests.graphql'), 'utf8');
  const payload = { query, operationName: operation, variables: { ...variables } };
  const headers = {
    authorization: `Bearer ${token}`,
    ...(trainer && { 'x-trainer': trainer }),
    ...(shareKey && { 'x-share-key': shareKey }),
  };
  if (until !== undefined) {
    const url = `${server.url.replace('http', 'ws')}/graphql`;
    const socket = createClient({ url, webSocketImpl: WebSocket, connectionParams: headers });
    const events: unknown[] = [];
    for await (const result of socket.iterate<{ changes: { revision: number } }>(payload)) {
      events.push(answerOf(result));
      if (!result.data || result.data.changes.revision >= until) break;
    }
    await socket.dispose();
    return events;
  }

  const response = await fetch(`${server.url}/graphql`, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(payload),
  });
  return answerOf((await response.json()) as Result);
}
