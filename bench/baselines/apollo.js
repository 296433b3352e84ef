import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import { resolversOf, typeDefs } from './catalog-schema.js';
import { LOOPBACK, serve } from './process.js';

await serve(async ({ catalog }) => {
  const server = new ApolloServer({ typeDefs, resolvers: resolversOf(catalog) });
  return (await startStandaloneServer(server, { listen: LOOPBACK })).url;
});
