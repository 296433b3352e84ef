import { serveStaticFile, type FileHandler } from '../http/static-file.js';

/** Where the build puts the IDE's files, gzipped. The path holds from src/ and from dist/. */
export const IDE_DIRECTORY = new URL('../../../dist/ide/', import.meta.url);

export const IDE_PAGE = 'index.html';

/** What the page loads from /ide/. */
export const IDE_ASSETS = [
  'icon.svg',
  'graphiql.css',
  'graphiql.js',
  'start.js',
  'editor-worker.js',
  'graphql-worker.js',
  'json-worker.js',
] as const;

export type IdeFileName = typeof IDE_PAGE | (typeof IDE_ASSETS)[number];

/** Content-Security-Policy: no request to another site, and no framing by one. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' data:",
  "worker-src 'self' blob:",
  "frame-ancestors 'none'",
];

export function serveIdeFile(name: IdeFileName): FileHandler {
  return serveStaticFile({ directory: IDE_DIRECTORY, name, policy: POLICY });
}
