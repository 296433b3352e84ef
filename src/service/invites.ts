import { quote, refusal } from '../domain/errors.js';
import { checkHandle, checkInviteDays } from '../domain/fields.js';
import type { Invite } from '../store/invites.js';
import { changeAccount } from './change-account.js';
import { newDevice, type DeviceInput } from './devices.js';
import { hashOf, newExpiringSecret, secretId, type ExpiringSecret } from './secrets.js';
import type { PartsWithSync } from './sync.js';
import { addTrainer, type NewTrainer } from './trainers.js';

export type { Invite };

/** The admin acts as the first when naming no trainer, and the IDE as the second. */
const RESERVED_HANDLES = ['default', 'scratch'];

interface Newcomer extends DeviceInput {
  readonly handle: string;
  readonly name?: string | null | undefined;
  readonly visible: boolean;
}

export class Invites {
  constructor(private readonly parts: PartsWithSync) {}

  async create(days: number): Promise<ExpiringSecret> {
    const { secret, ...invite } = newExpiringSecret('invite', 24 * 60 * checkInviteDays(days));
    await this.parts.store.invites.add(invite);
    return { secret, ...invite };
  }

  list(): Promise<Invite[]> {
    return this.parts.store.invites.list();
  }

  async end(id: string): Promise<boolean> {
    const invite = (await this.list()).find(({ hash }) => secretId(hash) === id);
    return invite !== undefined && this.parts.store.invites.end(invite.hash);
  }

  /** Undefined if the invite does not work. Only one that does tells whether a handle is taken. */
  async join(secret: string, newcomer: Newcomer): Promise<NewTrainer | undefined> {
    const { invites } = this.parts.store;
    const hash = hashOf(secret);
    if (!(await invites.works(hash))) return undefined;
    const handle = checkHandle(newcomer.handle);
    const { token, device } = newDevice(newcomer);
    const insert = (): Promise<NewTrainer['trainer'] | undefined> =>
      addTrainer(this.parts, { handle, name: newcomer.name ?? handle }, (account) =>
        invites.use(hash, { ...account, visible: newcomer.visible }, device),
      );
    const trainer =
      !RESERVED_HANDLES.includes(handle) && (await changeAccount(this.parts, handle, insert));
    if (trainer) return { trainer, token };
    if (!(await invites.works(hash))) return undefined;
    const message = `The handle ${quote(handle)} is taken. Choose another or, if it is yours, use a sign-in link.`;
    throw refusal('BAD_USER_INPUT', message, { kind: 'HANDLE_TAKEN', given: handle });
  }
}
