// Writes GraphiQL into dist/, so that the server needs neither a CDN nor this package to run.
import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import * as graphiql from '@graphql-yoga/render-graphiql/graphiql';
import { IDE_DIRECTORY, type IdeFileName } from '../src/api/ide/ide-files.js';
import { ICON, PAGE, START_SCRIPT } from '../src/api/ide/page.js';

const files: Record<IdeFileName, string> = {
  'index.html': PAGE,
  'icon.svg': ICON,
  'start.js': START_SCRIPT,
  'graphiql.css': graphiql.css,
  'graphiql.js': graphiql.js,
  'editor-worker.js': graphiql.editorWorkerService,
  'graphql-worker.js': graphiql.graphqlWorker,
  'json-worker.js': graphiql.jsonWorker,
};

mkdirSync(IDE_DIRECTORY, { recursive: true });
for (const [name, text] of Object.entries(files)) {
  writeFileSync(new URL(`${name}.gz`, IDE_DIRECTORY), gzipSync(text));
}
