import { setImmediate } from 'node:timers/promises';
import { PokedexError } from '../domain/errors.js';
import { CHANGES_PER_PART, type Commit } from './commit.js';
import type { PrismaClient } from './generated/client.js';
import { transact, type CommitOutcome } from './transact.js';
import { sizeOf, writeGroup } from './write-group.js';

/** How long a group waits for the one ahead, whose connection may have gone silent. */
const PATIENCE_MS = 50;

interface Group {
  readonly commits: Commit[];
  size: number;
  readonly sent: Promise<(commit: Commit) => CommitOutcome>;
}

/** Small commits that arrive while a transaction is under way share the next, and its flush. */
export class GroupCommit {
  #boarding: Group | undefined;
  #ahead: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly commitAlone: (commit: Commit) => Promise<CommitOutcome>,
  ) {}

  async commit(commit: Commit): Promise<CommitOutcome> {
    const group = (this.#boarding ??= this.#newGroup());
    group.commits.push(commit);
    group.size += sizeOf(commit);
    if (group.size >= CHANGES_PER_PART) this.#boarding = undefined;
    try {
      return (await group.sent)(commit);
    } catch (error) {
      if (error instanceof PokedexError) throw error;
      // The database refused one of the group. Only that one should fail.
      return this.commitAlone(commit);
    }
  }

  #newGroup(): Group {
    const commits: Commit[] = [];
    const sent = this.#waitForTurn().then(() => {
      if (this.#boarding?.commits === commits) this.#boarding = undefined;
      return this.#send(commits);
    });
    this.#ahead = sent.catch(() => undefined);
    return { commits, size: 0, sent };
  }

  async #waitForTurn(): Promise<void> {
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      void this.#ahead.then(() => {
        clearTimeout(timer);
        resolve();
      });
    });
    // Requests that have already arrived get to join.
    await setImmediate();
  }

  async #send(commits: readonly Commit[]): Group['sent'] {
    let written = new Set<Commit>();
    const outcome = await transact(this.prisma, async (db) => {
      written = await writeGroup(db, commits);
    });
    return (commit) => (written.has(commit) ? outcome : 'LOST_RACE');
  }
}
