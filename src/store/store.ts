import { Accounts } from './accounts.js';
import { LostRace, writeCommit, type Commit } from './commit.js';
import type { Peers } from './database/connection.js';
import type { Database } from './database/open-database.js';
import type { Prisma } from './generated/client.js';
import { GroupCommit } from './group-commit.js';
import { readEvents, type JournalEvent } from './journal.js';
import { readPokedex, type Contents, type StoredPokedex } from './load.js';
import { Reader } from './reader.js';
import { Semaphore } from './semaphore.js';
import { transact, type CommitOutcome } from './transact.js';
import { translatingErrors } from './translate-error.js';
import { isSmall } from './write-group.js';

/** How far an instance has followed a trainer. */
export interface KnownHead {
  readonly handle: string;
  /** Null if the trainer is thought not to exist. */
  readonly id: string | null;
  readonly revision: number;
}

/** Every trainer's Pokédex and journal. A lost database is UNAVAILABLE. */
export class Store extends Reader {
  readonly accounts: Accounts;
  /** The other instances. There are none on the embedded database. */
  readonly peers: Peers | undefined;
  readonly #groups: GroupCommit;
  /** They leave a connection free for polling, catching up and small commits. */
  readonly #longTransactions: Semaphore;

  constructor(private readonly database: Database) {
    super(database.prisma);
    this.accounts = new Accounts(database.prisma);
    this.peers = database.peers;
    this.#groups = new GroupCommit(database.prisma, (commit) => this.commitAlone(commit));
    this.#longTransactions = new Semaphore(Math.max(1, database.connections - 1));
  }

  /** One consistent view, even while another instance commits. */
  override load(handle: string, contents: Contents): Promise<StoredPokedex | null> {
    return translatingErrors(() =>
      this.database.prisma.$transaction((db) => readPokedex(db, handle, contents), {
        isolationLevel: 'RepeatableRead',
      }),
    );
  }

  /** If it throws, nothing was committed. Finding the trainer locked may count as a lost race. */
  commit(commit: Commit): Promise<CommitOutcome> {
    return isSmall(commit) ? this.#groups.commit(commit) : this.commitAlone(commit);
  }

  /** Waits for the trainer's lock, so a lost race means that the revision has moved. */
  commitAlone(commit: Commit): Promise<CommitOutcome> {
    return this.#transact((db) => writeCommit(db, commit));
  }

  /**
   * Keeps other instances from committing for the trainer while `plan` decides what to commit.
   * `plan` is not called if there is no such trainer: with no row to lock, its reads could be torn.
   */
  commitInTurn(
    handle: string,
    plan: (reader: Reader) => Promise<Commit | undefined>,
  ): Promise<CommitOutcome> {
    return this.#transact(async (db) => {
      const locked =
        await db.$executeRaw`SELECT FROM trainer WHERE handle = ${handle} FOR NO KEY UPDATE`;
      if (locked === 0) throw new LostRace();
      const commit = await plan(new Reader(db));
      if (commit) await writeCommit(db, commit);
    });
  }

  async hasLanded({ trainerId, trainer, commitId }: Commit): Promise<boolean> {
    const where = { trainerId, revision: trainer.revision, commitId };
    return (await translatingErrors(() => this.database.prisma.journalEntry.count({ where }))) > 0;
  }

  /** The next entries of the journal, oldest first. */
  eventsAfter(trainerId: string, revision: number): Promise<JournalEvent[]> {
    return translatingErrors(() => readEvents(this.database.prisma, trainerId, revision));
  }

  /** The handles of those that have since changed, appeared or gone. */
  async outdatedAmong(heads: readonly KnownHead[]): Promise<string[]> {
    if (heads.length === 0) return [];
    const rows = await translatingErrors(
      () => this.database.prisma.$queryRaw<{ handle: string }[]>`
        SELECT handle
        FROM json_to_recordset(${JSON.stringify(heads)}::json) AS known(handle text, id uuid, revision int)
        LEFT JOIN trainer USING (handle)
        WHERE trainer.id IS DISTINCT FROM known.id OR trainer.revision > known.revision`,
    );
    return rows.map(({ handle }) => handle);
  }

  async ping(): Promise<void> {
    await translatingErrors(() => this.database.prisma.$queryRaw`SELECT 1`);
  }

  close(): Promise<void> {
    return this.database.close();
  }

  #transact(write: (db: Prisma.TransactionClient) => Promise<void>): Promise<CommitOutcome> {
    return this.#longTransactions.run(() => transact(this.database.prisma, write));
  }
}
