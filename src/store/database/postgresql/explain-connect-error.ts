import pg from 'pg';
import { codeOf, DatabaseOpenError, messageOf } from '../open-error.js';

/** SQLSTATEs of a server that is starting, stopping, full or behind a pooler that lost it. */
const NOT_READY = /^(08|53|57)/;

export function explainConnectError(error: unknown, client: pg.Client): DatabaseOpenError {
  const server = `PostgreSQL at ${client.host}:${client.port}`;
  const code = codeOf(error);
  const detail = messageOf(error);

  if (code === '28P01' || /SASL|password must be/.test(detail)) {
    return new DatabaseOpenError(
      'UNUSABLE',
      `${server} refused the password of user "${client.user ?? ''}". Correct the user and password in DATABASE_URL.`,
    );
  }
  if (code === '3D000') {
    return new DatabaseOpenError(
      'UNUSABLE',
      `${server} has no database "${client.database ?? ''}". Create it with createdb, or correct DATABASE_URL.`,
    );
  }
  if (error instanceof pg.DatabaseError && !NOT_READY.test(code)) {
    return new DatabaseOpenError(
      'UNUSABLE',
      `${server} refused the connection (${detail}). Check the user and sslmode in DATABASE_URL, and the user's rights.`,
    );
  }
  if (/SSL|TLS|CERT/i.test(code) || /\bSSL\b|certificate/.test(detail)) {
    return new DatabaseOpenError(
      'UNUSABLE',
      `Could not set up TLS with ${server} (${detail}). Check sslmode and sslrootcert in DATABASE_URL.`,
    );
  }
  return new DatabaseOpenError(
    'UNREACHABLE',
    `Cannot reach ${server} (${detail}). Start it, correct DATABASE_URL, or unset that to use the embedded database.`,
  );
}
