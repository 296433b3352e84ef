import type { LoggedActivity } from '../domain/activity.js';
import type { Change } from '../domain/changes.js';
import { writeCommit, type Commit } from './commit.js';
import type { Database } from './database/open-database.js';
import { readActivity, readChanges, type ActivityQuery } from './journal.js';
import { readPokedex, type Contents, type StoredPokedex, type TrainerHead } from './load.js';
import { translatingErrors } from './translate-error.js';

/** Every trainer's Pokédex and journal. A lost database is UNAVAILABLE. */
export class Store {
  constructor(private readonly database: Database) {}

  /** One consistent view, even while another instance commits. Null for an unknown handle. */
  load(handle: string, contents: Contents): Promise<StoredPokedex | null> {
    return translatingErrors(() =>
      this.database.prisma.$transaction((db) => readPokedex(db, handle, contents), {
        isolationLevel: 'RepeatableRead',
      }),
    );
  }

  head(handle: string): Promise<TrainerHead | null> {
    return translatingErrors(() =>
      this.database.prisma.trainer.findUnique({
        where: { handle },
        select: { id: true, revision: true },
      }),
    );
  }

  /** False if the revision has moved. After UNAVAILABLE, only `hasLanded` knows the outcome. */
  commit(commit: Commit): Promise<boolean> {
    return translatingErrors(() =>
      this.database.prisma.$transaction((db) => writeCommit(db, commit)),
    );
  }

  async hasLanded({ trainerId, revision, commitId }: Commit): Promise<boolean> {
    const where = { trainerId, revision, commitId };
    return (await translatingErrors(() => this.database.prisma.journalEntry.count({ where }))) > 0;
  }

  /** What leads from revision `after` to the head. Null if the journal no longer reaches back. */
  changesSince(after: number, head: TrainerHead): Promise<Change[] | null> {
    return translatingErrors(() =>
      readChanges(this.database.prisma, head.id, after, head.revision),
    );
  }

  /** Newest first. */
  activity(trainerId: string, query: ActivityQuery): Promise<LoggedActivity[]> {
    return translatingErrors(() => readActivity(this.database.prisma, trainerId, query));
  }

  async ping(): Promise<void> {
    await translatingErrors(() => this.database.prisma.$queryRaw`SELECT 1`);
  }

  close(): Promise<void> {
    return this.database.close();
  }
}
