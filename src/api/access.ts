import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { PokedexError, quote } from '../domain/errors.js';
import { checkHandle } from '../domain/fields.js';
import type { PokedexService, TrainerKey } from '../service/pokedex-service.js';
import { unknownMember } from '../service/refuse-member.js';
import type { Identity, Options } from './public-types.js';

const DEFAULT_HANDLE = 'default';

export interface Caller {
  /** The schema's `Role` says what each means. */
  readonly role: 'OWNER' | 'ADMIN' | 'TRAINER' | 'APP_USER' | 'READER' | 'VISITOR';
  /** The trainer that the caller acts as. Unused for a visitor. */
  readonly handle: string;
  /** Set for a trainer's own token, and for a reader. */
  readonly trainerId?: string;
  /** Of a trainer's own token. */
  readonly tokenHash?: string;
  readonly isReadOnly?: boolean;
  /** For a reader of a member's Pokédex, who they are themselves. */
  readonly viewer?: Caller;
}

export interface Credentials {
  readonly authorization?: string | undefined;
  /** `X-Trainer`. */
  readonly trainer?: string | undefined;
  /** `X-Member`. */
  readonly member?: string | undefined;
  /** `X-Share-Key`. With it, nothing else is looked at. */
  readonly shareKey?: string | undefined;
  /** These two are for `authenticate`. */
  readonly request: IncomingMessage;
  readonly connectionParams?: Readonly<Record<string, unknown>>;
}

/** The ways in that a server has. With neither, tokens are off. */
export type Access = Pick<Options, 'adminToken' | 'authenticate'>;

/** What `join` and `signIn` need of the server, since they come with no token. */
export interface Entrance {
  /** False beside `authenticate`: a newcomer could take the handle of one of the app's users. */
  readonly takesInvites: boolean;
  /** Runs an attempt with an invite or a sign-in link, which gives undefined if that is wrong. */
  guess<Result>(attempt: () => Promise<Result | undefined>): Promise<Result | undefined>;
}

const VISITOR: Caller = { role: 'VISITOR', handle: DEFAULT_HANDLE };

/** A constant-time comparison, which reveals only the secret's length. */
function isSameSecret(given: string, secret: string): boolean {
  if (Buffer.byteLength(given) !== Buffer.byteLength(secret)) return false;
  return timingSafeEqual(Buffer.from(given), Buffer.from(secret));
}

/** A mistake here is the app's, and so is a fault rather than a refusal. */
function appUser({ trainer, canWrite }: Identity): Caller {
  // Lowering the case would give two users whose ids differ only in case one Pokédex.
  if (
    typeof trainer === 'string' &&
    /^[a-z\d_-]{1,64}$/.test(trainer) &&
    typeof canWrite === 'boolean'
  )
    return { role: 'APP_USER', handle: trainer, isReadOnly: !canWrite };
  throw new TypeError(
    'authenticate must give null, or a boolean canWrite and a trainer of 1 to 64 lower-case letters, digits, "_" or "-".',
  );
}

function refuseOtherTrainer(caller: Caller, asked: string | undefined): Caller {
  if (asked === undefined || checkHandle(asked) === caller.handle) return caller;
  const whose = caller.role === 'TRAINER' ? 'The token is that of' : 'This user is';
  const message = `${whose} ${quote(caller.handle)}, but X-Trainer is ${quote(checkHandle(asked))}.`;
  throw new PokedexError('FORBIDDEN', message);
}

export async function requireMember(
  service: PokedexService,
  handle: string,
): Promise<{ handle: string; trainerId: string }> {
  const member = await service.members.find(handle);
  if (member) return { handle, trainerId: member.id };
  throw unknownMember(handle);
}

export async function identifyCaller(
  service: PokedexService,
  access: Access,
  credentials: Credentials,
): Promise<Caller> {
  const { adminToken, authenticate } = access;
  const { authorization, trainer, member, shareKey, request, connectionParams } = credentials;
  if (shareKey !== undefined) {
    const sharer = await service.shareKeys.holderOf(shareKey);
    if (sharer) return { role: 'READER', handle: sharer.handle, trainerId: sharer.trainerId };
    throw new PokedexError('UNAUTHENTICATED', 'The share key is not known, or has been ended.');
  }
  if (member !== undefined) {
    const viewer = await identifyCaller(service, access, { ...credentials, member: undefined });
    requireToken(viewer);
    return { role: 'READER', viewer, ...(await requireMember(service, checkHandle(member))) };
  }
  const handle = checkHandle(trainer ?? DEFAULT_HANDLE);
  const user = authenticate && (await authenticate(request, connectionParams));
  if (user) return refuseOtherTrainer(appUser(user), trainer);
  if (adminToken === undefined) return authenticate ? VISITOR : { role: 'OWNER', handle };
  if (!authorization) return VISITOR;

  const token = /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
  if (token === undefined) {
    throw new PokedexError(
      'UNAUTHENTICATED',
      'Expected "Authorization: Bearer <token>", but got another form.',
    );
  }
  if (isSameSecret(token, adminToken)) return { role: 'ADMIN', handle };
  const holder = await service.tokens.holderOf(token);
  if (!holder)
    throw new PokedexError('UNAUTHENTICATED', 'The token is not known, or has been revoked.');
  const { trainerId, hash: tokenHash } = holder;
  return refuseOtherTrainer(
    { role: 'TRAINER', handle: holder.handle, trainerId, tokenHash },
    trainer,
  );
}

export function trainerOf({ handle, trainerId, tokenHash }: Caller): TrainerKey {
  return { handle, id: trainerId, tokenHash };
}

export function requireToken({ role }: Caller): void {
  if (role !== 'VISITOR') return;
  const message =
    'Without a token only the catalog can be read. Send "Authorization: Bearer <token>".';
  throw new PokedexError('UNAUTHENTICATED', message);
}

export function isAdmin({ role }: Caller): boolean {
  return role === 'ADMIN' || role === 'OWNER';
}

export function requireAdmin(caller: Caller): void {
  requireToken(caller);
  if (!isAdmin(caller)) {
    throw new PokedexError('FORBIDDEN', "This needs the admin token, but got a trainer's.");
  }
}

export function requireTokensOn({ role }: Caller): void {
  if (role !== 'OWNER') return;
  const message =
    'Tokens are off, so anyone here may read any Pokédex, or start one by changing it. Set POKEDEX_ADMIN_TOKEN to turn them on.';
  throw new PokedexError('FORBIDDEN', message);
}

/** The admin, on a server that has tokens to give out. */
export function requireHost(caller: Caller): void {
  requireTokensOn(caller);
  requireAdmin(caller);
}

/** An app's user gets no token or share key, which would outlive their session with the app. */
export function requireOwnToken(caller: Caller): void {
  requireTokensOn(caller);
  requireToken(caller);
  if (caller.role === 'APP_USER')
    throw new PokedexError(
      'FORBIDDEN',
      'This user signs in through the app, and has no tokens or keys.',
    );
}
