import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import { resolversOf, typeDefs } from './catalog-schema.js';
import { LOOPBACK, serve } from './process.js';
import { trainerOf, trainerResolversOf, trainerTypeDefs } from './trainer-schema.js';

await serve(async ({ catalog, owner }) => {
  const trainer = trainerOf(owner);
  const server = new ApolloServer({
    typeDefs: [typeDefs, trainerTypeDefs],
    resolvers: [resolversOf(catalog), trainerResolversOf(catalog)],
  });
  const context = () => ({ trainer });
  return (await startStandaloneServer(server, { listen: LOOPBACK, context })).url;
});
