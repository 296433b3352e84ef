import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { quote } from '../../domain/errors.js';
import type { PokedexService } from '../../service/pokedex-service.js';
import type { Apollo } from '../apollo.js';
import { IDE_ASSETS, IDE_PAGE } from '../ide/ide-files.js';
import { serveIdeFile } from '../ide/serve-ide-file.js';
import { checkHostAndOrigin, type HostPolicy } from './hosts.js';
import { HttpError } from './http-error.js';
import { send, sendError, sendJson } from './respond.js';
import { serveGraphql } from './serve-graphql.js';

interface RouterOptions {
  readonly apollo: Apollo;
  readonly hosts: HostPolicy;
  readonly adminToken: string | undefined;
  /** Undefined until the database has opened. */
  readonly service: () => PokedexService | undefined;
  readonly onError: (error: unknown) => void;
}

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void> | void;

/** A path's handlers by method. */
type Route = Readonly<Partial<Record<string, Handler>>>;

function readOnly(handler: Handler): Route {
  return { GET: handler, HEAD: handler };
}

function unavailable(message: string): HttpError {
  return new HttpError(503, 'UNAVAILABLE', message, { 'retry-after': '1' });
}

function createRoutes({ apollo, service, adminToken }: RouterOptions): Map<string, Route> {
  function startedService(): PokedexService {
    const started = service();
    if (!started) throw unavailable('The server is starting. Try again in a few seconds.');
    return started;
  }

  const graphql: Handler = (request, response) =>
    serveGraphql(apollo, startedService(), adminToken, request, response);

  const ideOrGraphql: Handler = (request, response) =>
    request.headers.accept?.includes('text/html')
      ? serveIdeFile(IDE_PAGE, request, response)
      : graphql(request, response);

  const readiness: Handler = async (_request, response) => {
    if (!(await startedService().isReady())) throw unavailable('The database does not answer.');
    sendJson(response, 200, { status: 'ready' });
  };

  return new Map([
    ['/', readOnly((_request, response) => send(response, 302, { location: '/graphql' }))],
    ['/graphql', { GET: ideOrGraphql, POST: graphql }],
    ['/healthz', readOnly((_request, response) => sendJson(response, 200, { status: 'ok' }))],
    ['/readyz', readOnly(readiness)],
    ...IDE_ASSETS.map((name): [string, Route] => [
      `/ide/${name}`,
      readOnly((request, response) => serveIdeFile(name, request, response)),
    ]),
  ]);
}

export function createRouter(options: RouterOptions): RequestListener {
  const routes = createRoutes(options);

  async function dispatch(request: IncomingMessage, response: ServerResponse): Promise<void> {
    checkHostAndOrigin(request.headers, options.hosts);
    const { method = '', url = '' } = request;
    const [path = ''] = url.split('?', 1);
    const route = routes.get(path) ?? routes.get(path.replace(/\/$/, ''));
    if (!route) {
      throw new HttpError(
        404,
        'NOT_FOUND',
        `Nothing is at ${quote(path)}. GraphQL is at /graphql.`,
      );
    }
    const handler = route[method];
    if (!handler) {
      const allow = Object.keys(route).join(', ');
      const message = `The method for ${path} must be one of ${allow}, but got ${method}.`;
      throw new HttpError(405, 'METHOD_NOT_ALLOWED', message, { allow });
    }
    await handler(request, response);
  }

  return (request, response) => {
    dispatch(request, response).catch((error: unknown) =>
      sendError(response, error, options.onError),
    );
  };
}
