import { PokedexError } from '../domain/errors.js';
import { checkDeviceName } from '../domain/fields.js';
import type { Device, NewDevice } from '../store/devices.js';
import type { TrainerKey } from '../store/lock-trainer.js';
import { changeAccount, unknownTrainer } from './change-account.js';
import {
  hashOf,
  isWellFormed,
  newExpiringSecret,
  newSecret,
  secretId,
  type ExpiringSecret,
} from './secrets.js';
import type { PartsWithSync } from './sync.js';

export type { Device };

export interface DeviceInput {
  readonly device?: string | null | undefined;
  /** Default: a new one. */
  readonly token?: string | null | undefined;
}

export function newDevice(input: DeviceInput): { token: string; device: NewDevice } {
  const token = input.token ?? newSecret('token');
  if (!isWellFormed('token', token)) {
    const message = '"token" must be "pdx_" and 32 random bytes in base64url, but is not.';
    throw new PokedexError('BAD_USER_INPUT', message);
  }
  const device = { hash: hashOf(token), name: checkDeviceName(input.device), addedAt: new Date() };
  return { token, device };
}

/** A trainer's tokens, and the sign-in links that add one. */
export class Devices {
  constructor(private readonly parts: PartsWithSync) {}

  list(trainer: TrainerKey): Promise<Device[]> {
    return this.parts.store.devices.list(trainer);
  }

  /** A leaked token may have made devices and links, so those go too. */
  rotateToken(trainer: TrainerKey): Promise<string> {
    const token = newSecret('token');
    return changeAccount(this.parts, trainer.handle, async () => {
      if (await this.parts.store.devices.replaceAll(trainer, hashOf(token))) return token;
      throw unknownTrainer(trainer.handle);
    });
  }

  end(trainer: TrainerKey, id: string): Promise<boolean> {
    return changeAccount(this.parts, trainer.handle, async () => {
      const { hash } = (await this.list(trainer)).find((it) => secretId(it.hash) === id) ?? {};
      return hash !== undefined && this.parts.store.devices.end(trainer, hash);
    });
  }

  createLink(trainer: TrainerKey, minutes: number): Promise<ExpiringSecret> {
    return changeAccount(this.parts, trainer.handle, async () => {
      const { secret, ...link } = newExpiringSecret('signInLink', minutes);
      if (await this.parts.store.devices.addLink(trainer, link)) return { secret, ...link };
      throw unknownTrainer(trainer.handle);
    });
  }

  /** Undefined if the link does not work. */
  async signIn(
    secret: string,
    input: DeviceInput,
  ): Promise<{ handle: string; token: string } | undefined> {
    const { devices } = this.parts.store;
    const hash = hashOf(secret);
    const trainer = await devices.holderOfLink(hash);
    if (!trainer) return undefined;
    return changeAccount(this.parts, trainer.handle, async () => {
      const { token, device } = newDevice(input);
      const isUsed = await devices.useLink(trainer, hash, device);
      return isUsed ? { handle: trainer.handle, token } : undefined;
    });
  }
}
