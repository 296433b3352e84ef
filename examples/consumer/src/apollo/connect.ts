import { createHash } from 'node:crypto';
import { ApolloClient, ApolloLink, HttpLink } from '@apollo/client';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { createCache } from './cache.js';

/** A client for one trainer. `headers` holds `x-trainer`, `authorization` or `x-share-key`. */
export function connect(
  endpoint: string,
  headers: Record<string, string>,
  fetch = globalThis.fetch,
): ApolloClient {
  const persisted = new PersistedQueryLink({
    sha256: (query) => createHash('sha256').update(query).digest('hex'),
    useGETForHashedQueries: true,
  });
  const http = new HttpLink({
    uri: endpoint,
    // Without this header, a browser's GET may be taken for a forged one.
    headers: { 'apollo-require-preflight': 'true', ...headers },
    fetch,
  });
  // It connects for the first subscription, and closes after the last.
  const socket = createClient({
    url: endpoint.replace(/^http/, 'ws'),
    connectionParams: headers,
    webSocketImpl: WebSocket,
  });
  const link = ApolloLink.split(
    ({ operationType }) => operationType === 'subscription',
    new GraphQLWsLink(socket),
    persisted.concat(http),
  );
  // `Species:25` says whether this trainer has caught it, so no two trainers may share a cache.
  return new ApolloClient({ link, cache: createCache() });
}
