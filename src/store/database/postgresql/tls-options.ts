// From the TLS parameters of libpq, Prisma and pg to Node's options.
import { existsSync, readFileSync } from 'node:fs';
import { createSecureContext, type ConnectionOptions, type SecureContext } from 'node:tls';
import { messageOf } from '../open-error.js';
import { chooseFrom, refuseUrl, unusableUrl, type UrlParameters } from './url-errors.js';

interface Tls {
  readonly ssl: ConnectionOptions | false;
  readonly sslnegotiation: 'postgres' | 'direct';
  readonly isTlsOptional: boolean;
}

const MODES = [
  'disable',
  'allow',
  'prefer',
  'require',
  'verify-ca',
  'verify-full',
  'no-verify',
] as const;
type Mode = (typeof MODES)[number];

const VERSIONS = ['TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3'] as const;
const FILES = ['sslrootcert', 'sslcert', 'sslkey', 'sslidentity', 'sslcrl'];
const KNOWN =
  /^ssl(|mode|rootcert|cert|key|identity|crl|password|accept|negotiation|certmode|sni|compression|keylogfile|_(min|max)_protocol_version)$/;

/** Where Debian, Red Hat and macOS keep what OpenSSL trusts. */
const SYSTEM_ROOTS = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/cert.pem',
];

/** Without an sslmode, a parameter that makes sense only with TLS turns it on. */
function impliedMode(given: UrlParameters): Mode {
  const misspelt = Object.keys(given).find((name) => /^ssl/i.test(name) && !KNOWN.test(name));
  if (misspelt) refuseUrl(`have an sslmode, since ${misspelt} is not a known parameter`);
  if (FILES.some((name) => given[name]) || given.sslnegotiation === 'direct') return 'verify-full';

  // pg's own two ways to ask for TLS, both of which check the certificate unless told not to.
  const ssl = chooseFrom(given, 'ssl', ['true', '1', '0', 'false', 'no-verify']);
  const asked = ssl ?? process.env.PGSSLMODE ?? '';
  if (asked === 'no-verify') return asked;
  if (/^(true|1|prefer|require|verify-ca|verify-full)$/.test(asked)) return 'verify-full';

  const needsTls =
    given.channel_binding === 'require' ||
    given.requiressl === '1' ||
    given.ssl_min_protocol_version !== undefined;
  return needsTls ? 'require' : 'disable';
}

function modeOf(given: UrlParameters): Mode {
  const mode = chooseFrom(given, 'sslmode', MODES) ?? impliedMode(given);
  if (given.sslrootcert === 'system' && mode !== 'verify-full') {
    refuseUrl('have sslmode=verify-full, or no sslmode, with sslrootcert=system');
  }
  const isStrict = chooseFrom(given, 'sslaccept', ['strict', 'accept_invalid_certs']) === 'strict';
  const demandsTls =
    isStrict ||
    given.channel_binding === 'require' ||
    given.requiressl === '1' ||
    given.sslnegotiation === 'direct';
  if (demandsTls && given.sslmode === 'disable') {
    refuseUrl('not have sslmode=disable with a parameter that demands TLS');
  }
  if (isStrict) return 'verify-full';
  if (mode === 'require' && given.sslrootcert) return 'verify-ca';
  return demandsTls && (mode === 'prefer' || mode === 'allow') ? 'require' : mode;
}

/** Undefined leaves the choice to Node, which has a list of its own. */
function rootsFileOf({
  sslrootcert,
  sslaccept,
  sslcert,
  sslkey,
}: UrlParameters): string | undefined {
  if (sslrootcert === 'system') return process.env.SSL_CERT_FILE ?? SYSTEM_ROOTS.find(existsSync);
  // To Prisma, sslcert names the server's root and not the client's certificate.
  return sslrootcert ?? (sslaccept === 'strict' && !sslkey ? sslcert : undefined);
}

function contextOf(given: UrlParameters): SecureContext {
  const read = (path?: string): Buffer | undefined => (path ? readFileSync(path) : undefined);
  const minVersion = chooseFrom(given, 'ssl_min_protocol_version', VERSIONS);
  const maxVersion = chooseFrom(given, 'ssl_max_protocol_version', VERSIONS);
  try {
    return createSecureContext({
      ca: read(rootsFileOf(given)),
      // Node reads only the first list of each string.
      crl: read(given.sslcrl)
        ?.toString()
        .split(/(?<=-----END X509 CRL-----)(?=[^]*-----BEGIN)/),
      ...(given.sslcertmode !== 'disable' && {
        cert: read(given.sslcert),
        key: read(given.sslkey),
        pfx: read(given.sslidentity),
        passphrase: given.sslpassword,
      }),
      minVersion,
      maxVersion,
    });
  } catch (error) {
    throw unusableUrl(messageOf(error));
  }
}

export function tlsOf(given: UrlParameters): Tls {
  const sslnegotiation = chooseFrom(given, 'sslnegotiation', ['postgres', 'direct']) ?? 'postgres';
  const mode = modeOf(given);
  if (mode === 'disable') return { ssl: false, sslnegotiation, isTlsOptional: false };

  const checksCertificate = mode === 'verify-ca' || mode === 'verify-full';
  if (mode === 'verify-ca' && !given.sslrootcert) {
    refuseUrl('have an sslrootcert with sslmode=verify-ca');
  }
  if (given.sslcrl && !checksCertificate) {
    refuseUrl('have sslmode=verify-ca or verify-full with sslcrl');
  }
  const ssl = {
    secureContext: contextOf(given),
    rejectUnauthorized: checksCertificate,
    ...(mode === 'verify-ca' && { checkServerIdentity: () => undefined }),
  };
  return { ssl, sslnegotiation, isTlsOptional: mode === 'prefer' || mode === 'allow' };
}
