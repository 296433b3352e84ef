import type { IncomingMessage, ServerResponse } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { quote } from '../../domain/errors.js';
import { requireAdmin } from '../access.js';
import type { Apollo } from '../apollo.js';
import type { ServerDependencies } from '../server-dependencies.js';
import { RequestRecord } from '../observability/observer.js';
import { clientAddress } from './client-address.js';
import { allowOrigin, answerPreflight, isPreflight } from './cors.js';
import { credentialsOf } from './graphql-request.js';
import { checkHostAndOrigin } from './hosts.js';
import { HttpError, toHttpError } from './http-error.js';
import { idePage, pageFiles } from './pages.js';
import { send, sendJson } from './respond.js';
import { serveBackup } from './serve-backup.js';
import { serveGraphql } from './serve-graphql.js';

type Handler = (
  request: IncomingMessage,
  response: ServerResponse,
  record: RequestRecord,
) => Promise<void> | void;

/** A path's handlers by method. */
type Route = Readonly<Partial<Record<string, Handler>>>;

let pendingBatch: Promise<void> | undefined;

/**
 * One promise for all the requests that arrived in this turn of the event loop. They then run
 * each stage back to back, with no system call in between to evict our code from the CPU's caches.
 * Under load, that halves the CPU time of a simple query.
 */
function nextRequestBatch(): Promise<void> {
  return (pendingBatch ??= setImmediate().then(() => (pendingBatch = undefined)));
}

function readOnly(handler: Handler): Route {
  return { GET: handler, HEAD: handler };
}

function createRoutes(apollo: Apollo, dependencies: ServerDependencies): Map<string, Route> {
  const graphql: Handler = (request, response, record) =>
    serveGraphql(apollo, dependencies, request, response, record);

  const ideOrGraphql: Handler = (request, response, record) =>
    request.headers.accept?.includes('text/html')
      ? idePage(request, response)
      : graphql(request, response, record);

  const readiness: Handler = async (_request, response) => {
    await dependencies.service().requireReady();
    sendJson(response, 200, { status: 'ready' });
  };

  async function admitAdmin(request: IncomingMessage, record: RequestRecord): Promise<void> {
    const { caller } = await dependencies.admission.admit(
      dependencies.service(),
      credentialsOf(request),
      record.address,
    );
    record.caller = caller;
    requireAdmin(caller);
  }

  const metrics: Handler = async (request, response, record) => {
    await admitAdmin(request, record);
    const { metrics } = dependencies.observer;
    send(response, 200, { 'content-type': metrics.contentType }, await metrics.render());
  };

  const backup: Handler = async (request, response, record) => {
    await admitAdmin(request, record);
    await serveBackup(dependencies.service(), response);
  };

  // The pages expect the root of a site to themselves.
  const hasPages = !dependencies.isMounted;
  const pages = hasPages ? pageFiles() : [];
  const routes = new Map<string, Route>([
    ...pages.map(([path, serve]): [string, Route] => [path, readOnly(serve)]),
    ['/graphql', { ...readOnly(hasPages ? ideOrGraphql : graphql), POST: graphql }],
    ['/healthz', readOnly((_request, response) => sendJson(response, 200, { status: 'ok' }))],
    ['/readyz', readOnly(readiness)],
    ['/metrics', readOnly(metrics)],
  ]);
  // An app may add the admin token to its users' requests, so a mounted API has no such route.
  // It is a POST, which another site's page cannot send without its Origin.
  if (!dependencies.isMounted) routes.set('/backup', { POST: backup });
  return routes;
}

/** It never rejects. `path` stands in for the request's own, which has a prefix. */
type Router = (request: IncomingMessage, response: ServerResponse, path?: string) => Promise<void>;

export function createRouter(apollo: Apollo, dependencies: ServerDependencies): Router {
  const routes = createRoutes(apollo, dependencies);

  const dispatch = (
    request: IncomingMessage,
    response: ServerResponse,
    record: RequestRecord,
    inner?: string,
  ): ReturnType<Handler> => {
    checkHostAndOrigin(request, dependencies.hosts);
    allowOrigin(request, response);
    const { method = '', url = '' } = request;
    const [given = ''] = url.split('?', 1);
    const asked = inner ?? given;
    const path = routes.has(asked) ? asked : asked.replace(/\/$/, '');
    const route = routes.get(path);
    if (!route) {
      const message = `Nothing is at ${quote(given)}. GraphQL is at ${dependencies.prefix}/graphql.`;
      throw new HttpError(404, 'NOT_FOUND', message);
    }
    record.route = path;
    const handler = route[method];
    if (handler) return handler(request, response, record);
    const allow = Object.keys(route).join(', ');
    if (!isPreflight(request)) {
      const message = `The method for ${path} must be one of ${allow}, but got ${method}.`;
      throw new HttpError(405, 'METHOD_NOT_ALLOWED', message, { allow });
    }
    answerPreflight(response, allow);
  };

  async function serve(
    request: IncomingMessage,
    response: ServerResponse,
    path?: string,
  ): Promise<void> {
    const address = clientAddress(request, dependencies.trustedProxies);
    const record = new RequestRecord(request.method ?? '', address);
    try {
      await nextRequestBatch();
      await dispatch(request, response, record, path);
    } catch (thrown) {
      const error = toHttpError(thrown, dependencies.onError);
      record.codes = [error.code];
      if (response.headersSent) response.destroy();
      else sendJson(response, error.status, { errors: [error] }, error.headers);
    }
    dependencies.observer.finish(record, response.statusCode);
  }

  return (request, response, path) => serve(request, response, path).catch(dependencies.onError);
}
