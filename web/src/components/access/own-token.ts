// The page makes its token itself, and stores it first. So if the answer to an invite or a sign-in link
// is lost, it still has what the server let in.
import { Connection } from '#connection';
import { codeOf } from '../../api/errors.js';
import { OwnCallerDocument } from '../../api/generated/graphql.js';
import { store, stored } from '../../state/storage.js';

const NAME = 'entering';

interface Entered {
  readonly handle: string;
  readonly token: string;
}

function newToken(): string {
  const base64 = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))));
  return `pdx_${base64.slice(0, -1).replaceAll('+', '-').replaceAll('/', '_')}`;
}

/** Undefined if the server does not know the token. */
async function handleOf(token: string): Promise<string | null | undefined> {
  try {
    const api = new Connection({ url: '/graphql', token, retry: { attempts: 1 } });
    const { caller } = await api.request(OwnCallerDocument, {});
    return caller?.role === 'TRAINER' ? caller.handle : undefined;
  } catch (error) {
    if (codeOf(error) === 'UNAUTHENTICATED') return undefined;
    throw error;
  }
}

/** `spend` gives the trainer's handle. It is not called if an earlier try with this link got in. */
export async function withOwnToken(
  secret: string,
  spend: (token: string) => Promise<string | undefined>,
): Promise<Entered | undefined> {
  const link = secret.slice(-8);
  const [earlierLink, earlier] = stored(NAME)?.split(' ') ?? [];
  const token = (earlierLink === link && earlier) || newToken();
  store(NAME, `${link} ${token}`);
  const handle = (token === earlier && (await handleOf(token))) || (await spend(token));
  store(NAME, null);
  return handle === undefined ? undefined : { handle, token };
}
