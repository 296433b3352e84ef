import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chownSync, statSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import pg from 'pg';
import { afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createCluster } from '../faults/cluster.js';
import { open, refusal } from '../support/database-helpers.js';
import { IS_POOLED, TEST_DATABASE_URL } from '../support/database.js';

const NEW_KEY = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes';
const SIGNED = '-CA root.crt -CAkey root.key -addext basicConstraints=CA:false';
const AS_ROOT = 'ca -config root.cnf -cert root.crt -keyfile root.key -md sha256';

/** The server's certificate names 127.0.0.1, and not localhost. */
const OPENSSL_COMMANDS = [
  `req -x509 ${NEW_KEY} -subj /CN=root -keyout root.key -out root.crt`,
  `req -x509 ${NEW_KEY} -subj /CN=stranger -keyout stranger.key -out stranger.crt`,
  `req -x509 ${NEW_KEY} -subj /CN=server ${SIGNED} -addext subjectAltName=IP:127.0.0.1 -keyout data/server.key -out data/server.crt`,
  `req -x509 ${NEW_KEY} -subj /CN=by_cert ${SIGNED} -keyout client.key -out client.crt`,
  'pkcs12 -export -inkey client.key -in client.crt -passout pass:secret -out client.p12',
  `${AS_ROOT} -gencrl -crldays 1 -out empty.crl`,
  `${AS_ROOT} -revoke data/server.crt`,
  `${AS_ROOT} -gencrl -crldays 1 -out revoked.crl`,
];

const ACCESS = `
hostssl all by_cert 127.0.0.1/32 cert
host all by_password 127.0.0.1/32 password
host all trusted 127.0.0.1/32 trust
host all all 127.0.0.1/32 scram-sha-256`;

afterEach(() => vi.unstubAllEnvs());

describe.runIf(TEST_DATABASE_URL && !IS_POOLED)('on a PostgreSQL with TLS', () => {
  let cluster: Awaited<ReturnType<typeof createCluster>>;
  const inCluster = (path: string) => join(cluster.directory, path);

  beforeAll(async () => {
    cluster = await createCluster();
    writeFileSync(inCluster('root.cnf'), '[ca]\ndefault_ca = root\n[root]\ndatabase = index\n');
    writeFileSync(inCluster('index'), '');
    for (const command of OPENSSL_COMMANDS) {
      execFileSync('openssl', command.split(' '), { cwd: cluster.directory, stdio: 'pipe' });
    }
    const { uid, gid } = statSync(inCluster('data'));
    chownSync(inCluster('data/server.key'), uid, gid);
    writeFileSync(inCluster('data/pg_hba.conf'), ACCESS);
    appendFileSync(
      inCluster('data/postgresql.conf'),
      "ssl = on\nssl_ca_file = '../root.crt'\nssl_max_protocol_version = 'TLSv1.2'\nfsync = off",
    );
    await cluster.start();
    const admin = new pg.Client(cluster.url);
    await admin.connect();
    for (const user of ['by_cert', 'by_password', 'trusted']) {
      await admin.query(
        `CREATE USER ${user} SUPERUSER PASSWORD '${new URL(cluster.url).password}'`,
      );
    }
    await admin.end();
    return () => cluster.remove();
  });

  function at(search: string) {
    const withPaths = search.replace(/\w+\.(crt|key|crl|p12)/g, inCluster);
    return { dataDir: 'unused', databaseUrl: `${cluster.url}?${withPaths}` };
  }

  async function isEncrypted(search: string) {
    const { prisma } = await open(at(search));
    const [session] = await prisma.$queryRaw<{ ssl: boolean }[]>`
      SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()`;
    return session!.ssl;
  }

  test.each([
    'sslmode=prefer',
    'sslmode=require&gssencmode=prefer&sslcompression=0&sslfactory=other',
    'sslmode=no-verify',
    'ssl=no-verify',
    'requiressl=1',
    'sslrootcert=root.crt',
    'sslmode=verify-full&sslrootcert=root.crt&sslcrl=empty.crl',
    'sslmode=verify-ca&sslrootcert=root.crt&host=localhost',
    'sslmode=require&channel_binding=require',
    'channel_binding=require',
    'sslmode=require&channel_binding=prefer&user=trusted',
    'sslmode=require&require_auth=scram-sha-256',
    'sslmode=require&require_auth=!md5,!password&user=trusted',
    'sslmode=require&ssl_min_protocol_version=TLSv1.2',
    'sslmode=require&user=by_cert&sslcert=client.crt&sslkey=client.key',
    'sslaccept=strict&sslcert=root.crt&user=by_cert&sslidentity=client.p12&sslpassword=secret',
  ])('%s connects with TLS', async (search) => {
    expect(await isEncrypted(search)).toBe(true);
  });

  test.each(['', 'sslmode=disable', 'channel_binding=prefer'])(
    '"%s" connects without',
    async (search) => {
      expect(await isEncrypted(search)).toBe(false);
    },
  );

  test.each([
    ['sslmode=verify-full', 'Could not set up TLS'],
    ['ssl=true', 'Could not set up TLS'],
    ['sslrootcert=system', 'Could not set up TLS'],
    ['sslmode=require&sslaccept=strict', 'Could not set up TLS'],
    ['sslmode=require&sslrootcert=stranger.crt', 'Could not set up TLS'],
    ['sslmode=verify-full&sslrootcert=root.crt&host=localhost', 'does not match'],
    ['sslmode=verify-full&sslrootcert=root.crt&sslcrl=revoked.crl', 'revoked'],
    ['sslmode=require&ssl_min_protocol_version=TLSv1.3', 'protocol version'],
    ['sslmode=require&channel_binding=require&user=trusted', 'channel binding'],
    ['sslmode=require&channel_binding=require&user=by_password', 'channel binding'],
    ['require_auth=scram-sha-256&user=by_password', 'by "password"'],
    ['require_auth=!none&user=trusted', 'by "none"'],
    [
      'sslmode=require&user=by_cert&sslcert=client.crt&sslkey=client.key&sslcertmode=disable',
      'certificate',
    ],
  ])('%s is refused', async (search, expected) => {
    expect(await refusal(at(search))).toMatch(new RegExp(`^UNUSABLE: .*${expected}`));
  });

  test("sslrootcert=system trusts the system's roots, and checks the name", async () => {
    vi.stubEnv('SSL_CERT_FILE', inCluster('root.crt'));
    expect(await isEncrypted('sslrootcert=system&channel_binding=require')).toBe(true);
    expect(await refusal(at('sslrootcert=system&host=localhost'))).toContain('does not match');
  });

  test('PGSSLMODE counts when the URL says nothing', async () => {
    vi.stubEnv('PGSSLMODE', 'no-verify');
    expect(await isEncrypted('')).toBe(true);
    expect(await isEncrypted('sslmode=disable')).toBe(false);
  });
});

function authentication(code: number, text = '') {
  const head = Buffer.from('R________');
  head.writeInt32BE(8 + text.length, 1);
  head.writeInt32BE(code, 5);
  return Buffer.concat([head, Buffer.from(text)]);
}
const LOGGED_IN = Buffer.concat([authentication(0), Buffer.from('Z\0\0\0\x05I')]);

test.each([
  ['asks for the plain password', authentication(3), 'by "password"'],
  ['cuts SCRAM short', authentication(10, 'SCRAM-SHA-256\0\0'), 'did not prove'],
])('under require_auth, a server that %s gets no password or query', async (_, asked, expected) => {
  let received = '';
  const server = createServer((socket) => {
    socket.on('error', () => undefined).on('data', (bytes) => (received += bytes));
    socket.once('data', () => socket.write(Buffer.concat([asked, LOGGED_IN])));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  const databaseUrl = `postgresql://ash:pikachu@127.0.0.1:${port}/dex?require_auth=scram-sha-256`;

  expect(await refusal({ dataDir: 'unused', databaseUrl })).toContain(expected);
  await once(server.close(), 'close');
  expect(received).not.toMatch(/pikachu|SHOW/);
});
