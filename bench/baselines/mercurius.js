// With two of our duties: it looks up the token, and logs a line for each request, buffered as ours.
import { devNull } from 'node:os';
import { performance } from 'node:perf_hooks';
import Fastify from 'fastify';
import mercurius from 'mercurius';
import pino from 'pino';
import { resolversOf, typeDefs } from './catalog-schema.js';
import { LOOPBACK, serve } from './process.js';
import { trainerOf, trainerResolversOf, trainerTypeDefs } from './trainer-schema.js';

await serve(async ({ catalog, owner }) => {
  const trainers = new Map([[owner.token, trainerOf(owner)]]);
  // Fastify's own logger makes a child for each request, and costs more.
  const log = pino(pino.destination({ dest: devNull, sync: false, minLength: 8192 }));
  const app = Fastify().decorateRequest('trainer').decorateRequest('began');
  app.addHook('onRequest', (request, reply, done) => {
    request.began = performance.now();
    request.trainer = trainers.get(/^Bearer +(\S+) *$/i.exec(request.headers.authorization)?.[1]);
    if (request.trainer) done();
    else reply.code(401).send();
  });
  app.addHook('onResponse', ({ method, url: route, trainer, ip: address, began }, reply, done) => {
    const ms = Math.round((performance.now() - began) * 100) / 100;
    const status = reply.statusCode;
    log.info({ method, route, status, trainer: trainer?.handle, address, ms }, 'request');
    done();
  });

  const { Query, ...types } = trainerResolversOf(catalog);
  await app.register(mercurius, {
    schema: typeDefs + trainerTypeDefs,
    resolvers: { ...types, Query: { ...Query, ...resolversOf(catalog).Query } },
    context: ({ trainer }) => ({ trainer }),
    jit: 1,
  });
  return `${await app.listen(LOOPBACK)}/graphql`;
});
