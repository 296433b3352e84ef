// Getting in: invites, devices and sign-in links.
import { PokedexError, refusal } from '../../domain/errors.js';
import { checkHandle } from '../../domain/fields.js';
import type { TrainerKey } from '../../service/pokedex-service.js';
import { secretId, type ExpiringSecret } from '../../service/secrets.js';
import {
  requireAdmin,
  requireHost,
  requireOwnToken,
  requireTokensOn,
  trainerOf,
  type Caller,
  type Entrance,
} from '../access.js';
import type { MutationResolvers, QueryResolvers, SecretPayload } from '../generated/resolvers.js';

/** The admin's link goes through a chat, and not from one hand to the other. */
const LINK_MINUTES = { own: 15, admin: 60 };

function refuseInvitesInApp(entrance: Entrance | undefined): void {
  if (entrance?.takesInvites) return;
  throw new PokedexError(
    'FORBIDDEN',
    'People join this server through its app, and not by invite.',
  );
}

/** The caller's own trainer, unless the admin names another. */
function accountNamed(caller: Caller, given?: string | null): TrainerKey {
  requireOwnToken(caller);
  const handle = checkHandle(given ?? caller.handle);
  if (handle !== caller.handle) requireAdmin(caller);
  return { ...trainerOf(caller), handle };
}

function payloadOf({ secret, hash, expiresAt }: ExpiringSecret): SecretPayload {
  return { secret, id: secretId(hash), expiresAt: expiresAt.toISOString() };
}

export const SignInQuery: QueryResolvers = {
  caller(_, __, context) {
    const { role, handle, isReadOnly } = context.caller;
    context.markUncacheable();
    if (role === 'VISITOR') return { role, handle: null, trainerExists: false, canWrite: false };
    const canWrite = role !== 'READER' && !isReadOnly;
    return { role, handle, trainerExists: context.version.isStored, canWrite };
  },

  async devices(_, __, { service, caller }) {
    const devices = await service.devices.list(accountNamed(caller));
    return devices.map(({ hash, name, addedAt }) => ({
      id: secretId(hash),
      name,
      addedAt: addedAt?.toISOString() ?? null,
      current: hash === caller.tokenHash,
    }));
  },

  async invites(_, __, { service, caller }) {
    requireHost(caller);
    return (await service.invites.list()).map(({ hash, createdAt, expiresAt, uses }) => ({
      id: secretId(hash),
      createdAt: createdAt.toISOString(),
      expiresAt: expiresAt.toISOString(),
      uses,
    }));
  },
};

export const SignInMutation: MutationResolvers = {
  async createInvite(_, { days }, { service, caller, entrance }) {
    requireHost(caller);
    refuseInvitesInApp(entrance);
    return payloadOf(await service.invites.create(days));
  },

  async endInvite(_, { id }, { service, caller }) {
    requireHost(caller);
    return { ended: await service.invites.end(id) };
  },

  async join(_, { invite, ...newcomer }, { service, caller, entrance }) {
    requireTokensOn(caller);
    refuseInvitesInApp(entrance);
    const joined = await entrance?.guess(() => service.invites.join(invite, newcomer));
    if (joined) return joined;
    const message = 'The invite is not known, has expired or was ended. Ask for a new one.';
    throw refusal('BAD_USER_INPUT', message, { kind: 'UNKNOWN_INVITE' });
  },

  async createSignInLink(_, { handle }, { service, caller }) {
    const minutes = caller.role === 'ADMIN' ? LINK_MINUTES.admin : LINK_MINUTES.own;
    return payloadOf(await service.devices.createLink(accountNamed(caller, handle), minutes));
  },

  async signIn(_, { secret, ...device }, { service, caller, entrance }) {
    requireTokensOn(caller);
    const signedIn = await entrance?.guess(() => service.devices.signIn(secret, device));
    if (signedIn) return signedIn;
    const message = 'The sign-in link is not known, has expired or was used. Make a new one.';
    throw refusal('BAD_USER_INPUT', message, { kind: 'UNKNOWN_SIGN_IN_LINK' });
  },

  async endDevice(_, { id }, { service, caller }) {
    return { ended: await service.devices.end(accountNamed(caller), id) };
  },

  async rotateToken(_, { handle }, { service, caller }) {
    const account = accountNamed(caller, handle);
    return { handle: account.handle, token: await service.devices.rotateToken(account) };
  },
};
