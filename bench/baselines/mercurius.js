import Fastify from 'fastify';
import mercurius from 'mercurius';
import { resolversOf, typeDefs } from './catalog-schema.js';
import { LOOPBACK, serve } from './process.js';

await serve(async ({ catalog }) => {
  const app = Fastify();
  await app.register(mercurius, { schema: typeDefs, resolvers: resolversOf(catalog), jit: 1 });
  return `${await app.listen(LOOPBACK)}/graphql`;
});
