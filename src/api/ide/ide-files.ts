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
