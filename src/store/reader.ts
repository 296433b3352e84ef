import type { LoggedActivity } from '../domain/activity.js';
import type { Change } from '../domain/changes.js';
import { PokedexError } from '../domain/errors.js';
import type { Trade } from '../domain/trade.js';
import type { Prisma } from './generated/client.js';
import type { TrainerHead } from './head.js';
import type { Health } from './health.js';
import type { StoredResult, UsedKey } from './idempotency.js';
import {
  pagesOf,
  readActivity,
  readPage,
  REVISIONS_KEPT,
  type ActivityQuery,
  type JournalPage,
} from './journal.js';
import { readPokedex, type Contents, type StoredPokedex } from './load.js';
import { Members } from './members.js';
import { partSizes } from './raw-sql.js';
import { isOutdated, readTrades, type TradeQuery } from './trades.js';

/** The reads that deciding a change may need, through the pool or within a transaction. */
export class Reader {
  readonly members: Members;

  constructor(
    private readonly db: Prisma.TransactionClient,
    private readonly schema: string,
    readonly health: Health,
  ) {
    this.members = new Members(db, health);
  }

  /** Null for an unknown handle. */
  load(handle: string, contents: Contents): Promise<StoredPokedex | null> {
    return this.health.guard(() => readPokedex(this.db, handle, contents));
  }

  head(handle: string): Promise<TrainerHead | null> {
    const select = { id: true, revision: true, commitId: true } as const;
    return this.health.guard(() => this.db.trainer.findUnique({ where: { handle }, select }));
  }

  /** The commit that a revision was made on top of. Undefined if its entry is not in the journal. */
  async commitBefore(trainerId: string, revision: number): Promise<string | undefined> {
    const where = { trainerId_revision: { trainerId, revision } };
    const entry = await this.health.guard(() => this.db.journalEntry.findUnique({ where }));
    return entry?.previousCommitId;
  }

  /** The pages that lead from revision `after` to `upTo`. Null if the journal no longer reaches back. */
  async journalPages(
    trainerId: string,
    after: number,
    upTo: number,
  ): Promise<JournalPage[] | null> {
    if (upTo - after > REVISIONS_KEPT) return null;
    const parts = await this.health.guard(() =>
      partSizes(this.db, this.schema, trainerId, after, upTo),
    );
    const isWhole = parts.filter(({ part }) => part === 0).length === upTo - after;
    return isWhole ? pagesOf(trainerId, parts) : null;
  }

  changesIn(page: JournalPage): Promise<Change[][] | null> {
    return this.health.guard(() => readPage(this.db, page));
  }

  /** Newest first. */
  activity(trainerId: string, query: ActivityQuery): Promise<LoggedActivity[]> {
    return this.health.guard(() => readActivity(this.db, trainerId, query));
  }

  trades(handle: string, query: TradeQuery): Promise<Trade[]> {
    return this.health.guard(() => readTrades(this.db, handle, query));
  }

  isOutdated(trade: Trade): Promise<boolean> {
    return this.health.guard(() => isOutdated(this.db, trade));
  }

  countOpenOffers(side: { fromId: string } | { toId: string }): Promise<number> {
    return this.health.guard(() => this.db.trade.count({ where: { ...side, state: 'OPEN' } }));
  }

  /** Without their results, which may be large and are needed only for a true retry. */
  async usedKeys(trainerId: string, keys: string[]): Promise<UsedKey[]> {
    if (keys.length === 0) return [];
    const where = { trainerId, key: { in: keys } };
    const select = { key: true, fingerprint: true, revision: true } as const;
    return this.health.guard(() => this.db.idempotencyRecord.findMany({ where, select }));
  }

  async resultOf(trainerId: string, key: string): Promise<StoredResult> {
    const where = { trainerId_key: { trainerId, key } };
    const row = await this.health.guard(() => this.db.idempotencyRecord.findUnique({ where }));
    if (row) return row;
    throw new PokedexError('UNAVAILABLE', 'The idempotency key expired as it was read. Try again.');
  }
}
