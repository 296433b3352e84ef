import type { Counters, TrainerRecord } from '../domain/records.js';
import type { Prisma, PrismaClient } from './generated/client.js';
import type { Health } from './health.js';
import { lockTrainer, type TrainerKey } from './lock-trainer.js';

interface Account {
  readonly handle: string;
  readonly name: string;
  readonly poweredOn: boolean;
  readonly revision: number;
  readonly hasToken: boolean;
  readonly visible: boolean;
}

/** The secrets that stand for a trainer in a request. */
export type HeldSecret = 'token' | 'shareKey';

export interface TokenHolder {
  readonly handle: string;
  readonly trainerId: string;
  readonly hash: string;
}

/** Who else may read the Pokédex. */
interface Sharing {
  readonly shareKeyHash: string | null;
  readonly visible: boolean;
}

export interface NewAccount extends TrainerRecord, Counters {
  readonly id: string;
  readonly handle: string;
  readonly revision: 0;
  readonly tokenHash?: string;
  readonly visible?: boolean;
}

/** Trainers' accounts. A method that changes one returns whether it did. */
export class Accounts {
  constructor(
    private readonly db: PrismaClient,
    private readonly health: Health,
  ) {}

  create(data: NewAccount): Promise<boolean> {
    return this.#changeOne((db) => db.trainer.createMany({ data, skipDuplicates: true }));
  }

  /** Only if the trainer's row is still as `was` says. */
  update(trainer: TrainerKey, data: Partial<Sharing>, was?: Partial<Sharing>): Promise<boolean> {
    return this.#changeOne(async (db) => {
      const id = await lockTrainer(db, trainer);
      return id ? db.trainer.updateMany({ where: { id, ...was }, data }) : { count: 0 };
    });
  }

  async sharing(id: string): Promise<Sharing> {
    const query = { where: { id }, select: { shareKeyHash: true, visible: true } } as const;
    const row = await this.health.guard(() => this.db.trainer.findFirst(query));
    return row ?? { shareKeyHash: null, visible: false };
  }

  async exists({ handle, id }: TrainerKey): Promise<boolean> {
    const where = { handle, id };
    return (await this.health.guard(() => this.db.trainer.count({ where }))) > 0;
  }

  delete(handle: string): Promise<boolean> {
    return this.#changeOne((db) => db.trainer.deleteMany({ where: { handle } }));
  }

  count(): Promise<number> {
    return this.health.guard(() => this.db.trainer.count());
  }

  /** Ordered by handle. */
  async list(after: string, take: number): Promise<Account[]> {
    const rows = await this.health.guard(() =>
      this.db.trainer.findMany({
        where: { handle: { gt: after } },
        orderBy: { handle: 'asc' },
        include: { devices: { select: { hash: true } } },
        take,
      }),
    );
    return rows.map(({ handle, name, poweredOn, revision, visible, tokenHash, devices }) => ({
      handle,
      name,
      poweredOn,
      revision,
      visible,
      hasToken: tokenHash !== null || devices.length > 0,
    }));
  }

  holderOf(kind: HeldSecret, hash: string): Promise<TokenHolder | undefined> {
    const { trainer } = this.db;
    const select = { id: true, handle: true } as const;
    return this.health.guard(async () => {
      const where = kind === 'token' ? { tokenHash: hash } : { shareKeyHash: hash };
      let row = await trainer.findFirst({ where, select });
      if (kind === 'token')
        row ??= await trainer.findFirst({ where: { devices: { some: { hash } } }, select });
      return row ? { handle: row.handle, trainerId: row.id, hash } : undefined;
    });
  }

  async #changeOne(
    change: (db: Prisma.TransactionClient) => Promise<Prisma.BatchPayload>,
  ): Promise<boolean> {
    return (await this.health.guard(() => this.db.$transaction(change))).count === 1;
  }
}
