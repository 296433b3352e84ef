import type { NewAccount } from './accounts.js';
import { addDevice, type NewDevice, type NewSecret } from './devices.js';
import type { Invite, PrismaClient } from './generated/client.js';
import type { Health } from './health.js';

export type { Invite };

function unexpired(): { expiresAt: { gt: Date } } {
  return { expiresAt: { gt: new Date() } };
}

export class Invites {
  constructor(
    private readonly db: PrismaClient,
    private readonly health: Health,
  ) {}

  add(invite: NewSecret): Promise<void> {
    return this.health.guard(() =>
      this.db.$transaction(async (db) => {
        await db.invite.deleteMany({ where: { NOT: unexpired() } });
        await db.invite.createMany({ data: { ...invite, createdAt: new Date() } });
      }),
    );
  }

  /** Those that work, newest first. */
  list(): Promise<Invite[]> {
    const query = { where: unexpired(), orderBy: { createdAt: 'desc' } } as const;
    return this.health.guard(() => this.db.invite.findMany(query));
  }

  async works(hash: string): Promise<boolean> {
    const where = { hash, ...unexpired() };
    return (await this.health.guard(() => this.db.invite.count({ where }))) > 0;
  }

  async end(hash: string): Promise<boolean> {
    const ended = await this.health.guard(() =>
      this.db.$transaction((db) => db.invite.deleteMany({ where: { hash } })),
    );
    return ended.count > 0;
  }

  /** Makes the trainer and their device. False if the handle is taken, or the invite has just ended. */
  use(hash: string, account: NewAccount, device: NewDevice): Promise<boolean> {
    return this.health.guard(() =>
      this.db.$transaction(async (db) => {
        const where = { hash, ...unexpired() };
        const count = async (uses: number): Promise<number> =>
          (await db.invite.updateMany({ where, data: { uses: { increment: uses } } })).count;
        // Counting none locks the invite, so that it is not ended meanwhile.
        if ((await count(0)) === 0) return false;
        if ((await db.trainer.createMany({ data: account, skipDuplicates: true })).count === 0)
          return false;
        await addDevice(db, account.id, device);
        await count(1);
        return true;
      }),
    );
  }
}
