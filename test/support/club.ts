import { randomUUID } from 'node:crypto';
import { createClient } from '../../src/client/index.js';
import { useServer } from './pokedex.js';
import { collectorAt } from './typed-client.js';

const adminToken = 'the-admin-token-of-a-club-in-a-test';

/** What a request was refused for: its reason's kind, or else its code. */
export const refusalOf = (request: Promise<unknown>) =>
  request.then(
    () => 'allowed',
    ({ code, extensions }) => extensions?.reason?.kind ?? code,
  );

/** A server with tokens on, for this file alone, and the ways in. */
export function useClub(settings = {}) {
  const { server } = useServer({ adminToken, rateLimit: 0, ...settings });
  const withToken = (token?: string, trainer?: string) =>
    collectorAt(server().url, { token, trainer });
  const admin = (trainer?: string) => withToken(adminToken, trainer);
  const visitor = () => createClient({ url: server().url });

  async function join(name: string, { visible = true } = {}) {
    const handle = `${name.toLowerCase()}-${randomUUID().slice(0, 8)}`;
    const { secret: invite } = await admin().createInvite();
    const { token } = await visitor().join({ invite, handle, name, visible, device: 'Phone' });
    return Object.assign(withToken(token), { handle, token });
  }
  return { server, withToken, admin, visitor, join };
}
