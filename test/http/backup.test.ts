import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../src/client/index.js';
import { rawRequest } from '../support/raw-request.js';
import { startTestServer } from '../support/server.js';
import { collectorAt } from '../support/typed-client.js';

async function start(settings = {}) {
  const server = await startTestServer(settings);
  onTestFinished(() => server.stop());
  const statusFor = async (headers = {}, method = 'POST') =>
    (await rawRequest(`${server.url}/backup`, { method, headers })).status;
  return { ...server, statusFor };
}

test('with tokens on, a backup is for the admin alone', async () => {
  const adminToken = 'admin-token-of-the-backup-tests';
  const authenticate = ({ headers }) =>
    headers['x-user'] ? { trainer: 'brock', canWrite: true } : null;
  const { url, statusFor } = await start({ adminToken, authenticate });
  const { token } = await createClient({ url, token: adminToken }).createTrainer({ handle: 'ash' });
  const { shareKey } = await createClient({ url, token }).share();
  expect(await statusFor()).toBe(401);
  expect(await statusFor({ authorization: 'Bearer wrong' })).toBe(401);
  expect(await statusFor({ authorization: `Bearer ${token}` })).toBe(403);
  expect(await statusFor({ 'x-share-key': shareKey })).toBe(403);
  expect(await statusFor({ 'x-user': 'yes' })).toBe(403);
  expect(await statusFor({ authorization: `Bearer ${adminToken}` })).toBe(200);
});

test("with tokens off, another site's page cannot ask for one", async () => {
  const { statusFor } = await start();
  expect(await statusFor({ origin: 'https://other.example' })).toBe(403);
  expect(await statusFor({ host: 'other.example' })).toBe(403);
  expect(await statusFor({}, 'GET')).toBe(405);
  expect(await statusFor()).toBe(200);
});

test('a reader who stalls holds up neither changes nor other backups', async () => {
  const { url, dataDir, statusFor } = await start();
  // More than a socket's buffers take.
  mkdirSync(join(dataDir, 'trainers/ash'), { recursive: true });
  writeFileSync(join(dataDir, 'trainers/ash/pokedex.txt'), randomBytes(16_000_000));
  const asked = request(`${url}/backup`, { method: 'POST', agent: false }).end();
  const [unread] = await once(asked, 'response');
  await collectorAt(url).catch('Pikachu');
  expect(await statusFor()).toBe(200);
  expect(String(gunzipSync(await buffer(unread)).subarray(-20))).toBe('4":""}\n{"end":true}\n');
});
