// Every secret is shown once, when it is made, and stored only as its hash.
import { createHash, randomBytes } from 'node:crypto';

const PREFIXES = { token: 'pdx_', shareKey: 'pds_', invite: 'pdi_', signInLink: 'pdl_' };
const SECRET = /^\w{4}[\w-]{43}$/;

export type SecretKind = keyof typeof PREFIXES;

export interface ExpiringSecret {
  readonly secret: string;
  readonly hash: string;
  readonly expiresAt: Date;
}

export function newSecret(kind: SecretKind): string {
  return `${PREFIXES[kind]}${randomBytes(32).toString('base64url')}`;
}

export function newExpiringSecret(kind: SecretKind, minutes: number): ExpiringSecret {
  const secret = newSecret(kind);
  return { secret, hash: hashOf(secret), expiresAt: new Date(Date.now() + 60_000 * minutes) };
}

export function isWellFormed(kind: SecretKind, secret: string): boolean {
  return secret.startsWith(PREFIXES[kind]) && SECRET.test(secret);
}

/** A plain hash will do: 256 random bits cannot be guessed, however fast each guess is. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** A secret's public name. It gives away neither the secret nor its stored hash. */
export function secretId(hash: string): string {
  // In hex, since a command line would take an id that starts with "-" for a flag.
  return createHash('sha256').update(hash).digest('hex').slice(0, 16);
}
