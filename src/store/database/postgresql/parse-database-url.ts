import { DatabaseOpenError } from '../open-error.js';

interface DatabaseAddress {
  readonly connectionString: string;
  /** What `sslmode=prefer` falls back to. */
  readonly withoutTls: string | undefined;
  readonly schema: string;
  readonly poolSize: number;
}

const SSL_MODES = [
  'disable',
  'allow',
  'prefer',
  'require',
  'verify-ca',
  'verify-full',
  'no-verify',
];
const MAX_IDENTIFIER_BYTES = 63;

function refuse(expected: string): never {
  // The URL is not echoed: in a malformed one, any part may be the password.
  throw new DatabaseOpenError('UNUSABLE', `DATABASE_URL must ${expected}.`);
}

export function parseDatabaseUrl(databaseUrl: string): DatabaseAddress {
  // A URL for a Unix socket has a user and no host, which `URL` refuses. Its ?host= wins.
  const text = databaseUrl.trim().replace(/^([^/]*\/\/[^/]*@)\//, '$1localhost/');
  const url = /^postgres(ql)?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  // A "/" or "#" in a password pushes the rest of it into the path or the fragment.
  if (!url || url.hash !== '' || url.pathname.includes('@')) {
    refuse(
      'look like postgresql://user:password@host:5432/database, with any of "/?#" in the password percent-encoded',
    );
  }
  const parameters = url.searchParams;

  const schema = parameters.get('schema') ?? 'public';
  if (schema === '' || /["\0]/.test(schema) || Buffer.byteLength(schema) > MAX_IDENTIFIER_BYTES) {
    refuse(`have a schema of 1 to ${MAX_IDENTIFIER_BYTES} bytes, without double quotes`);
  }
  const poolSize = Number(parameters.get('connection_limit') ?? 10);
  if (!Number.isInteger(poolSize) || poolSize < 1) refuse('have a connection_limit of 1 or more');

  const sslMode = parameters.get('sslmode');
  if (sslMode !== null && !SSL_MODES.includes(sslMode)) {
    refuse(`have an sslmode of ${SSL_MODES.join(', ')}`);
  }
  let withoutTls: string | undefined;
  if (sslMode === 'prefer' || sslMode === 'allow') {
    parameters.set('sslmode', 'disable');
    withoutTls = url.href;
    parameters.set('sslmode', 'prefer');
  }
  // Left alone, pg reads every mode as verify-full and prints a warning.
  if (sslMode !== null && sslMode !== 'no-verify') parameters.set('uselibpqcompat', 'true');
  return { connectionString: url.href, withoutTls, schema, poolSize };
}
