import type { Server } from 'node:http';
import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloServerPluginDrainHttpServer } from '@apollo/server/plugin/drainHttpServer';
import type { Context } from './context.js';
import { createErrorFormatter } from './format-error.js';
import { depthLimitRule } from './limits/depth-limit-rule.js';
import { schema } from './schema.js';

const DRAIN_MILLISECONDS = 10_000;

export type Apollo = ApolloServer<Context>;

/** Whatever Apollo would choose by NODE_ENV is set here, so the server is the same everywhere. */
export function createApollo(httpServer: Server, onError: (error: unknown) => void): Apollo {
  return new ApolloServer<Context>({
    schema,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    // Any header that a form or an image cannot send shows that a GET is no forgery.
    csrfPrevention: {
      requestHeaders: ['x-trainer', 'apollo-require-preflight', 'x-apollo-operation-name'],
    },
    validationRules: [depthLimitRule],
    // Each of these errors quotes the whole variable, which may hold a file.
    executionOptions: { maxCoercionErrors: 5 },
    formatError: createErrorFormatter(onError),
    plugins: [
      ApolloServerPluginDrainHttpServer({ httpServer, stopGracePeriodMillis: DRAIN_MILLISECONDS }),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
}
