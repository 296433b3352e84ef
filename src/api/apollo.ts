import type { IncomingMessage, OutgoingHttpHeaders, Server } from 'node:http';
import {
  ApolloServer,
  type ApolloServerPlugin,
  HeaderMap,
  type HTTPGraphQLRequest,
} from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloServerPluginDrainHttpServer } from '@apollo/server/plugin/drainHttpServer';
import type { DocumentNode } from 'graphql';
import type { Context } from './context.js';
import { createErrorFormatter } from './format-error.js';
import { VALIDATION_OPTIONS } from './limits/query-cache.js';
import { schema } from './schema.js';

const DRAIN_MILLISECONDS = 10_000;

export type Apollo = ApolloServer<Context>;

interface Question {
  readonly request: IncomingMessage;
  readonly search: string;
  readonly body: unknown;
  /** The query, if it is known to be valid. Without it, Apollo parses and validates the text. */
  readonly document: DocumentNode | undefined;
  readonly context: Context;
}

interface Answer {
  readonly status: number;
  readonly headers: OutgoingHttpHeaders;
  readonly text: string;
}

type ParsedRequest = HTTPGraphQLRequest & Pick<Question, 'document'>;

/** Apollo skips parsing and validation for a request that already has its document. */
const useParsedDocument: ApolloServerPlugin<Context> = {
  requestDidStart(requestContext) {
    const { document } = requestContext.request.http as ParsedRequest;
    Object.assign(requestContext, { document });
    return Promise.resolve();
  },
};

/** Whatever Apollo would choose by NODE_ENV is set here, so the server is the same everywhere. */
export function createApollo(httpServer: Server, onError: (error: unknown) => void): Apollo {
  return new ApolloServer<Context>({
    schema,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    // `checkNotForged` does this, and lets a plain GET from a program through.
    csrfPrevention: false,
    // `QueryCache` holds the documents.
    documentStore: null,
    validationOptions: VALIDATION_OPTIONS,
    // Each of these errors quotes the whole variable, which may hold a file.
    executionOptions: { maxCoercionErrors: 5 },
    formatError: createErrorFormatter(onError),
    plugins: [
      useParsedDocument,
      ApolloServerPluginDrainHttpServer({ httpServer, stopGracePeriodMillis: DRAIN_MILLISECONDS }),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
}

export async function askApollo(apollo: Apollo, question: Question): Promise<Answer> {
  const { request, search, body, document, context } = question;
  const headers = new HeaderMap();
  for (const name of ['accept', 'content-type'] as const) {
    const value = request.headers[name];
    if (value !== undefined) headers.set(name, value);
  }
  const parsed: ParsedRequest = {
    method: request.method ?? 'GET',
    headers,
    search,
    body,
    document,
  };
  const answer = await apollo.executeHTTPGraphQLRequest({
    httpGraphQLRequest: parsed,
    context: () => Promise.resolve(context),
  });
  if (answer.body.kind !== 'complete') throw new Error('graphql 16 does not answer in parts.');
  const { status = 200 } = answer;
  return { status, headers: Object.fromEntries(answer.headers), text: answer.body.string };
}
