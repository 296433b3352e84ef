import type { Counters, TrainerRecord } from '../domain/records.js';
import type { PrismaClient } from './generated/client.js';
import { revokedAmong } from './raw-sql.js';
import { translatingErrors } from './translate-error.js';

export interface Account {
  readonly handle: string;
  readonly name: string;
  readonly poweredOn: boolean;
  readonly revision: number;
  readonly hasToken: boolean;
}

export interface TokenHolder {
  readonly handle: string;
  readonly trainerId: string;
}

export interface NewAccount extends TrainerRecord, Counters {
  readonly id: string;
  readonly handle: string;
  readonly tokenHash: string;
}

/** Trainers as those who run the server see them. The changing methods say whether they did. */
export class Accounts {
  constructor(private readonly db: PrismaClient) {}

  async create(account: NewAccount): Promise<boolean> {
    const data = { ...account, revision: 0 };
    return (
      (await translatingErrors(() => this.db.trainer.createMany({ data, skipDuplicates: true })))
        .count === 1
    );
  }

  /** With `id`, only if the handle still belongs to that trainer. */
  async setToken(where: { handle: string; id?: string }, tokenHash: string): Promise<boolean> {
    return (
      (await translatingErrors(() => this.db.trainer.updateMany({ where, data: { tokenHash } })))
        .count === 1
    );
  }

  async delete(handle: string): Promise<boolean> {
    return (
      (await translatingErrors(() => this.db.trainer.deleteMany({ where: { handle } }))).count === 1
    );
  }

  count(): Promise<number> {
    return translatingErrors(() => this.db.trainer.count());
  }

  /** By handle. */
  async list(after: string, take: number): Promise<Account[]> {
    const rows = await translatingErrors(() =>
      this.db.trainer.findMany({
        where: { handle: { gt: after } },
        orderBy: { handle: 'asc' },
        take,
      }),
    );
    return rows.map(({ handle, name, poweredOn, revision, tokenHash }) => ({
      handle,
      name,
      poweredOn,
      revision,
      hasToken: tokenHash !== null,
    }));
  }

  async holderOf(tokenHash: string): Promise<TokenHolder | undefined> {
    const row = await translatingErrors(() => this.db.trainer.findUnique({ where: { tokenHash } }));
    return row ? { handle: row.handle, trainerId: row.id } : undefined;
  }

  revokedAmong(tokenHashes: readonly string[]): Promise<string[]> {
    return translatingErrors(() => revokedAmong(this.db, tokenHashes));
  }
}
