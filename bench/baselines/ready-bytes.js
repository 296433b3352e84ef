// The ceiling: no GraphQL at all. The variables pick an answer that was written before the start.
import { Buffer } from 'node:buffer';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { indexCatalog } from './catalog-schema.js';
import { LOOPBACK, serve } from './process.js';

function answersOf(catalog) {
  const { byNumber, byType } = indexCatalog(catalog);
  const bytesOf = (data) => Buffer.from(JSON.stringify({ data }));
  return new Map([
    ...[...byNumber].map(([number, species]) => [number, bytesOf({ species })]),
    ...[...byType].map(([type, species]) => [type, bytesOf({ byType: species })]),
  ]);
}

await serve(async ({ catalog }) => {
  const answers = answersOf(catalog);
  const server = createServer((request, response) => {
    let body = '';
    request.on('data', (chunk) => (body += chunk));
    request.on('end', () => {
      const { number, type } = JSON.parse(body).variables;
      const answer = answers.get(number ?? type);
      response.writeHead(200, {
        'content-type': 'application/json',
        'content-length': answer.length,
      });
      response.end(answer);
    });
  });
  await once(server.listen(LOOPBACK), 'listening');
  return `http://${LOOPBACK.host}:${server.address().port}/graphql`;
});
