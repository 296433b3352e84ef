import { auditServer } from 'graphql-http';
import { expect, it } from 'vitest';
import { rawRequest } from '../support/raw-request.js';
import { useSharedServer } from '../support/pokedex.js';

const { server } = useSharedServer();

it('passes every check of the GraphQL over HTTP audit', async () => {
  const results = await auditServer({ url: `${server().url}/graphql` });
  const misses = results.filter(({ status }) => status !== 'ok').map(({ name }) => name);
  expect(misses).toEqual([]);
  expect(results).toHaveLength(61);
});

it.each([
  [403, { 'sec-fetch-site': 'cross-site' }],
  [403, { 'sec-fetch-site': 'same-site' }],
  [403, { 'user-agent': 'Mozilla/5.0' }],
  [200, { 'user-agent': 'Mozilla/5.0', 'sec-fetch-site': 'same-origin' }],
  [200, { 'user-agent': 'Mozilla/5.0', 'x-trainer': 'ash' }],
  [200, { 'user-agent': 'curl/8' }],
  [200, { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' }],
])('answers %i to a GET with %j', async (status, headers) => {
  const response = await rawRequest(`${server().url}/graphql?query={__typename}`, { headers });
  expect(response.status).toBe(status);
});
