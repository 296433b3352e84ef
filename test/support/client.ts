import { randomUUID } from 'node:crypto';
import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { print, type GraphQLFormattedError } from 'graphql';

export interface GraphqlResponse {
  status: number;
  data?: Record<string, unknown> | null;
  errors?: GraphQLFormattedError[];
}

export type Refusal = { code: string; message: string } & Record<string, unknown>;

export type TestClient = ReturnType<typeof createClient>;

/** One trainer's view of a server. `url` is asked each time, since a restart changes the port. */
export function createClient(
  url: () => string,
  handle = `trainer-${randomUUID()}`,
  token?: string,
) {
  const authorization = token === undefined ? {} : { authorization: `Bearer ${token}` };

  async function send(query: string, variables?: unknown): Promise<GraphqlResponse> {
    const response = await fetch(`${url()}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-trainer': handle, ...authorization },
      body: JSON.stringify({ query, variables }),
    });
    return { status: response.status, ...((await response.json()) as object) };
  }

  /** The operation's data. Any error fails the test. */
  async function run<Data, Variables>(
    document: TypedDocumentNode<Data, Variables>,
    variables?: NoInfer<Variables>,
  ): Promise<Data> {
    const { data, errors } = await send(print(document), variables);
    if (errors) throw new Error(`Expected no errors, but got ${JSON.stringify(errors)}`);
    return data as Data;
  }

  /** The operation's one error. None, or several, fail the test. */
  async function refuse<Data, Variables>(
    document: TypedDocumentNode<Data, Variables>,
    variables?: NoInfer<Variables>,
  ): Promise<Refusal> {
    const response = await send(print(document), variables);
    const [error, ...others] = response.errors ?? [];
    if (!error || others.length > 0) {
      throw new Error(`Expected one error, but got ${JSON.stringify(response)}`);
    }
    return { message: error.message, ...error.extensions } as Refusal;
  }

  return { handle, run, refuse, send };
}
