// The transactions that commits go in: shared, alone or under a lock; and what to do when the
// outcome of one is unknown.
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { isUnavailable, PokedexError } from '../domain/errors.js';
import { FairSemaphore } from '../scheduler/fair-semaphore.js';
import type { Database } from './database/open-database.js';
import type { Prisma, PrismaClient } from './generated/client.js';
import type { Health } from './health.js';
import { IdempotencyExpiry } from './idempotency-expiry.js';
import { lockTrainer } from './lock-trainer.js';
import { Reader } from './reader.js';
import { inDoubt, isApplicationError } from './translate-error.js';
import {
  LostRace,
  STATEMENT_WEIGHT,
  weightOf,
  writeCommits,
  type Commit,
} from './write-commits.js';

/** A heavier commit has a transaction of its own. */
const MAX_SHARED_WEIGHT = 500;
/** How long a batch waits for the one ahead, whose connection may have gone silent. */
const BATCH_WAIT_MS = 50;
const RETRY_PAUSES_MS = [0, 100, 400];

interface Transaction {
  readonly written: readonly Commit[];
  /** False if the connection was lost after COMMIT may have been sent. */
  readonly isConfirmed: boolean;
}

interface Batch {
  readonly commits: Commit[];
  weight: number;
  readonly sent: Promise<Transaction>;
}

async function writeAll(
  db: Prisma.TransactionClient,
  commits: readonly Commit[],
): Promise<Commit[]> {
  const written = await writeCommits(db, commits, true);
  if (written.length < commits.length) throw new LostRace();
  return written;
}

/** If a method throws, nothing was committed, unless the error says `inDoubt`. */
export class Committer {
  #openBatch: Batch | undefined;
  #batchAhead: Promise<unknown> = Promise.resolve();
  /** Limited, to leave a connection free for catching up and small commits. */
  readonly #longTransactions: FairSemaphore;
  readonly #prisma: PrismaClient;
  readonly #expiry: IdempotencyExpiry;

  constructor(
    private readonly database: Database,
    private readonly health: Health,
  ) {
    this.#prisma = database.prisma;
    this.#expiry = new IdempotencyExpiry(database, health);
    this.#longTransactions = new FairSemaphore(Math.max(1, database.connections - 1));
  }

  /** False if another instance got in first, or holds the trainer's lock. */
  async commit(commit: Commit): Promise<boolean> {
    const weight = commit.steps
      .flatMap(({ changes }) => changes.slice(0, MAX_SHARED_WEIGHT + 1))
      .reduce((sum, change) => sum + weightOf(change), commit.idempotencyRecords.length);
    // Creating a trainer may wait for another instance that is doing the same.
    const canShare = commit.base !== null && weight <= MAX_SHARED_WEIGHT;
    const transaction = canShare ? this.#shared(commit, weight) : this.#alone([commit]);
    return this.#isSaved([commit], await transaction);
  }

  /**
   * Keeps other instances from committing for these trainers while `decide` makes a plan. Returns
   * the plan if its commits were saved, which they are all together or not at all.
   */
  async commitUnderLock<Plan extends { readonly commits: readonly Commit[] }>(
    handles: readonly [string, ...string[]],
    decide: (reader: Reader) => Promise<Plan>,
  ): Promise<Plan | undefined> {
    let plan: Plan | undefined;
    const transaction = await this.#longTransactions.run(handles[0], () =>
      this.#transact(async (db) => {
        // Always in this order, or two trades could wait for each other.
        for (const handle of handles.toSorted()) await lockTrainer(db, { handle });
        plan = await decide(new Reader(db, this.database.schema, this.health));
        return writeAll(db, plan.commits);
      }),
    );
    return plan && (await this.#isSaved(plan.commits, transaction)) ? plan : undefined;
  }

  /** Small commits that arrive while a transaction is under way share the next, and its flush. */
  async #shared(commit: Commit, weight: number): Promise<Transaction> {
    const batch = (this.#openBatch ??= this.#newBatch());
    batch.commits.push(commit);
    batch.weight += weight;
    if (batch.weight >= STATEMENT_WEIGHT) this.#openBatch = undefined;
    try {
      return await batch.sent;
    } catch (error) {
      if (error instanceof PokedexError) throw error;
      // The database refused one of the batch. Only that one should fail.
      return this.#alone([commit]);
    }
  }

  #newBatch(): Batch {
    const commits: Commit[] = [];
    const sent = Promise.race([this.#batchAhead, sleep(BATCH_WAIT_MS, null, { ref: false })])
      // Requests that have already arrived get to join.
      .then(() => setImmediate())
      .then(() => {
        if (this.#openBatch?.commits === commits) this.#openBatch = undefined;
        return this.#transact((db) => writeCommits(db, commits, false));
      });
    this.#batchAhead = sent.catch(() => undefined);
    return { commits, weight: 0, sent };
  }

  /** Waits for the trainers' locks, so a lost race means that a revision has moved. */
  #alone(commits: readonly Commit[]): Promise<Transaction> {
    const inOrder = commits.toSorted((a, b) => (a.handle < b.handle ? -1 : 1));
    return this.#longTransactions.run(commits[0]?.handle ?? '', () =>
      this.#transact((db) => writeAll(db, inOrder)),
    );
  }

  #transact(write: (db: Prisma.TransactionClient) => Promise<Commit[]>): Promise<Transaction> {
    return this.health.guard(async () => {
      let written: Commit[] | undefined;
      try {
        await this.#prisma.$transaction(async (db) => (written = await write(db)));
        this.#expiry.sweepIfDue();
        return { written: written ?? [], isConfirmed: true };
      } catch (error) {
        if (!written && !(error instanceof LostRace)) throw error;
        if (written && !isApplicationError(error)) this.health.noteFailure(error);
        return { written: written ?? [], isConfirmed: false };
      }
    });
  }

  async #isSaved(commits: readonly Commit[], transaction: Transaction): Promise<boolean> {
    const [first] = commits;
    if (!first) return true;
    if (!transaction.written.includes(first)) return false;
    // With no step, all that is unknown is an idempotency record, which the next attempt looks up.
    return (
      transaction.isConfirmed || (first.steps.length > 0 && this.#resolveUnknown(first, commits))
    );
  }

  /**
   * The journal knows what was saved, but the lost COMMIT may still be on its way. Sending the same
   * commit again settles that, since only one can take its revision; and if the revision has moved
   * by then, it may be the first attempt that moved it. False means that it never will be saved.
   */
  async #resolveUnknown(
    { trainerId, trainer }: Commit,
    commits: readonly Commit[],
  ): Promise<boolean> {
    const where = { trainerId, revision: trainer.revision, commitId: trainer.commitId };
    const isInJournal = async (): Promise<boolean> =>
      (await this.health.guard(() => this.#prisma.journalEntry.count({ where }))) > 0;

    let failure: PokedexError | undefined;
    for (const pause of RETRY_PAUSES_MS) {
      await sleep(pause);
      try {
        if (await isInJournal()) return true;
        const { written, isConfirmed } = await this.#alone(commits);
        if (written.length === 0) return await isInJournal();
        if (isConfirmed) return true;
      } catch (error) {
        if (!isUnavailable(error)) throw error;
        failure = error;
      }
    }
    throw inDoubt('Repeat it with the same idempotencyKey, or check first.', failure);
  }
}
