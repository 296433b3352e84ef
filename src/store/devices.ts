// Devices, and the sign-in links that add them. Only hashes are stored.
import { PokedexError, refusal } from '../domain/errors.js';
import { LIMITS } from '../domain/limits.js';
import type { Prisma, PrismaClient } from './generated/client.js';
import type { Health } from './health.js';
import { lockTrainer, type TrainerKey } from './lock-trainer.js';

export interface Device {
  readonly hash: string;
  readonly name: string | null;
  /** Null for the token in the trainer's own row. */
  readonly addedAt: Date | null;
}

export interface NewDevice extends Device {
  readonly addedAt: Date;
}

export interface NewSecret {
  readonly hash: string;
  readonly expiresAt: Date;
}

/** A caller may bring its own token, and so one that is in use. */
export async function addDevice(
  db: Prisma.TransactionClient,
  trainerId: string,
  device: NewDevice,
): Promise<void> {
  const { count } = await db.device.createMany({
    data: { ...device, trainerId },
    skipDuplicates: true,
  });
  if (count === 0 || (await db.trainer.count({ where: { tokenHash: device.hash } })) > 0)
    throw new PokedexError('BAD_USER_INPUT', '"token" must be a new one, but is in use.');
}

export class Devices {
  constructor(
    private readonly db: PrismaClient,
    private readonly health: Health,
  ) {}

  /** Oldest first. */
  async list({ handle, id }: TrainerKey): Promise<Device[]> {
    const where = { handle, id };
    const select = { tokenHash: true, devices: { orderBy: { addedAt: 'asc' } } } as const;
    const row = await this.health.guard(() => this.db.trainer.findFirst({ where, select }));
    const first = row?.tokenHash ? [{ hash: row.tokenHash, name: null, addedAt: null }] : [];
    return [...first, ...(row?.devices ?? [])];
  }

  /** Leaves the trainer with this one token. False if there is no such trainer. */
  replaceAll(trainer: TrainerKey, tokenHash: string): Promise<boolean> {
    return this.#change(trainer, async (db, trainerId) => {
      await db.device.deleteMany({ where: { trainerId } });
      await db.signInLink.deleteMany({ where: { trainerId } });
      await db.trainer.updateMany({ where: { id: trainerId }, data: { tokenHash } });
      return true;
    });
  }

  /** Whoever has a lost device may have made a link with it, but one who signs out may need theirs. */
  end(trainer: TrainerKey, hash: string): Promise<boolean> {
    return this.#change(trainer, async (db, trainerId) => {
      const where = { id: trainerId, tokenHash: hash };
      const first = await db.trainer.updateMany({ where, data: { tokenHash: null } });
      const other = await db.device.deleteMany({ where: { trainerId, hash } });
      if (hash !== trainer.tokenHash) await db.signInLink.deleteMany({ where: { trainerId } });
      return first.count + other.count > 0;
    });
  }

  /** The oldest links make room. False if there is no such trainer. */
  addLink(trainer: TrainerKey, link: NewSecret): Promise<boolean> {
    return this.#change(trainer, async (db, trainerId) => {
      const old = await db.signInLink.findMany({
        where: { trainerId },
        orderBy: { expiresAt: 'desc' },
        skip: LIMITS.signInLinks - 1,
        select: { hash: true },
      });
      await db.signInLink.deleteMany({ where: { OR: old } });
      await db.signInLink.createMany({ data: { ...link, trainerId } });
      return true;
    });
  }

  /** Null if the link does not work. */
  holderOfLink(hash: string): Promise<TrainerKey | null> {
    return this.health.guard(async () => {
      const link = await this.db.signInLink.findUnique({
        where: { hash, expiresAt: { gt: new Date() } },
        select: { trainer: { select: { id: true, handle: true } } },
      });
      return link?.trainer ?? null;
    });
  }

  /** Swaps the link for a device. Of those who race for it, only one deletes its row. */
  useLink(trainer: TrainerKey, hash: string, device: NewDevice): Promise<boolean> {
    return this.#change(trainer, async (db, trainerId) => {
      const where = { hash, trainerId, expiresAt: { gt: device.addedAt } };
      if ((await db.signInLink.deleteMany({ where })).count === 0) return false;
      const limit = LIMITS.devices;
      if ((await db.device.count({ where: { trainerId } })) >= limit) {
        const message = `A trainer may add at most ${limit} devices. End one, and use this link again.`;
        throw refusal('LIMIT_EXCEEDED', message, { kind: 'TOO_MANY_DEVICES', limit });
      }
      await addDevice(db, trainerId, device);
      return true;
    });
  }

  /** Under the trainer's lock, so that no device slips in beside a rotation. */
  #change(
    where: TrainerKey,
    change: (db: Prisma.TransactionClient, trainerId: string) => Promise<boolean>,
  ): Promise<boolean> {
    return this.health.guard(() =>
      this.db.$transaction(async (db) => {
        const trainerId = await lockTrainer(db, where);
        return trainerId !== undefined && change(db, trainerId);
      }),
    );
  }
}
