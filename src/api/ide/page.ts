import { EXAMPLES } from './examples.js';

const HEADERS = JSON.stringify({ 'X-Trainer': 'default' }, null, 2);

export const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" stroke="#222" stroke-width="2">
  <circle cx="16" cy="16" r="14" fill="#fff"/>
  <path d="M2 16a14 14 0 0 1 28 0z" fill="#d33"/>
  <circle cx="16" cy="16" r="4" fill="#fff"/>
</svg>
`;

export const PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Pokédex</title>
    <link rel="icon" href="/ide/icon.svg" />
    <link rel="stylesheet" href="/ide/graphiql.css" />
    <style>
      /* GraphiQL moves a pressed tab by a stale drag offset, so the click would miss it. */
      .graphiql-tab { transform: none !important; }
    </style>
    <script defer src="/ide/graphiql.js"></script>
    <script defer src="/ide/start.js"></script>
  </head>
  <body>
    <noscript>The IDE needs JavaScript.</noscript>
    <div id="root"></div>
  </body>
</html>
`;

export const START_SCRIPT = `
const workers = { json: 'json', graphql: 'graphql' };
self.MonacoEnvironment = {
  getWorker: (_id, label) => new Worker('/ide/' + (workers[label] ?? 'editor') + '-worker.js'),
};

const defaultHeaders = ${JSON.stringify(HEADERS)};

YogaGraphiQL.renderYogaGraphiQL(document.querySelector('#root'), {
  title: 'Pokédex',
  logo: '<img src="/ide/icon.svg" alt="" width="28" />',
  defaultHeaders,
  // Without these, a reload finds no tab with the remembered headers and opens a copy of one.
  initialHeaders: localStorage.getItem('graphiql:headers') ?? defaultHeaders,
  defaultTabs: ${JSON.stringify(EXAMPLES)}.map((query) => ({ query, headers: defaultHeaders })),
  // By default each edit is copied into the address, which a pasted file makes too long to reload.
  onEditQuery() {},
  // Sends the query as typed, so that the lines in errors are the editor's.
  async fetcher(request, options) {
    const headers = new Headers(options?.headers);
    headers.set('content-type', 'application/json');
    const body = JSON.stringify(request);
    return (await fetch('/graphql', { method: 'POST', headers, body })).json();
  },
});
`;
