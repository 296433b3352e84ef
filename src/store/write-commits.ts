// The one writer: it turns commits into rows, whether they are many and small or one and large.
import { setImmediate } from 'node:timers/promises';
import type { Activity } from '../domain/activity.js';
import type { Change } from '../domain/changes.js';
import { textLengthOf } from '../domain/pokedex.js';
import type { Counters, TrainerRecord } from '../domain/records.js';
import type { Standing } from '../domain/standing.js';
import type { Trade } from '../domain/trade.js';
import type { Prisma } from './generated/client.js';
import type { IdempotencyRecord } from './idempotency.js';
import { pruneJournal } from './prune-journal.js';
import {
  claimAndWrite,
  encodeWrites,
  TABLES,
  type EncodedWrites,
  type RowWrite,
} from './raw-sql.js';
import { forJournal, JSON_VERSION } from './stored-json.js';
import { writeTrade } from './trades.js';

/** Keeps each statement, each part of the journal and each pause of the event loop small. */
export const STATEMENT_WEIGHT = 2_000;
/** A change weighs 1, and 1 more for each so many characters of its text. */
const CHARACTERS_PER_WEIGHT = 250;
const PRUNE_EVERY = 100;
/** A larger step may outgrow the journal by itself, so it is pruned at once. */
const PRUNE_AFTER_CHANGES = 20;

/** What makes one revision. */
export interface Step {
  readonly revision: number;
  readonly activity: Activity;
  /** The revision that this one takes back, if it is an undo. */
  readonly undoes?: number | undefined;
  /** The trade that it offers, accepts or cancels. */
  readonly trade?: Trade | undefined;
  readonly changes: readonly Change[];
}

/** The steps of one trainer that were waiting together. They are saved whole or not at all. */
export interface Commit {
  readonly trainerId: string;
  readonly handle: string;
  /** The revision that the first step was decided on. Null if the trainer is not stored yet. */
  readonly base: number | null;
  /** The commit that made `base`. */
  readonly baseCommitId: string;
  readonly at: Date;
  /** The trainer's row once every step is applied. */
  readonly trainer: TrainerRecord &
    Counters & { readonly revision: number; readonly commitId: string };
  /** What the steps add to the trainer's standing. */
  readonly gained: Standing;
  readonly steps: readonly Step[];
  readonly idempotencyRecords: readonly IdempotencyRecord[];
}

/** Thrown to roll back: another instance got in first. */
export class LostRace extends Error {}

export function weightOf({ of, before, after }: Change): number {
  if (of !== 'pokemon' && of !== 'species') return 1;
  const length = (before ? textLengthOf(before) : 0) + (after ? textLengthOf(after) : 0);
  return 1 + Math.floor(length / CHARACTERS_PER_WEIGHT);
}

function* partsOf(all: readonly Change[]): Generator<{ changes: Change[]; weight: number }> {
  let part = { changes: [] as Change[], weight: 0 };
  for (const change of all) {
    if (part.weight >= STATEMENT_WEIGHT) {
      yield part;
      part = { changes: [], weight: 0 };
    }
    part.changes.push(change);
    part.weight += weightOf(change);
  }
  // Even with no changes, since a revision with no part would count as pruned.
  yield part;
}

function keyOf({ name, key }: RowWrite['table'], row: object): string {
  return [name, ...key.map((field) => row[field as keyof typeof row])].join();
}

/** The writes of a commit, a statement's worth at a time. */
function* writesOf(commit: Commit): Generator<RowWrite[], void> {
  const { trainerId, baseCommitId, steps, idempotencyRecords } = commit;
  const { commitId } = commit.trainer;
  const at = commit.at.toISOString();
  const insert = (table: RowWrite['table'], row: object): RowWrite => ({
    table,
    trainerId,
    operation: 'insert',
    row: { ...row, jsonVersion: JSON_VERSION },
  });
  const logged = { commitId, committedAt: at, undone: false };
  const inserts = [
    ...steps.map(({ revision, activity }, index) => {
      const previousCommitId = index === 0 ? baseCommitId : commitId;
      const parts = activity.parts && JSON.stringify(activity.parts);
      const row = { revision, previousCommitId, ...activity, parts, ...logged };
      return insert(TABLES.journalEntry, row);
    }),
    ...idempotencyRecords.map((record) => insert(TABLES.idempotency, { ...record, givenAt: at })),
  ];
  // A statement may touch a row only once, and of several changes to one only the last counts.
  const latest = new Map<string | number, RowWrite>();
  let pendingWeight = 0;

  for (const { revision, changes: all } of steps) {
    let part = 0;
    for (const { changes, weight } of partsOf(all)) {
      if (pendingWeight >= STATEMENT_WEIGHT) {
        yield [...inserts.splice(0), ...latest.values()];
        latest.clear();
        pendingWeight = 0;
      }
      pendingWeight += weight;
      const json = JSON.stringify(changes.map(forJournal));
      inserts.push(insert(TABLES.journalPart, { revision, part: part++, changes: json }));
      for (const { of, before, after } of changes) {
        const row = after ?? before;
        if (of === 'trainer' || !row) continue;
        const table = TABLES[of];
        // One step never changes a row twice, so an import is spared the keys.
        const key = steps.length > 1 ? keyOf(table, row) : latest.size;
        const isNew = !before && !latest.has(key);
        const operation = isNew ? 'add' : after ? 'upsert' : 'delete';
        latest.set(key, { table, trainerId, operation, row });
      }
    }
  }
  yield [...inserts, ...latest.values()];
}

/**
 * Writes commits of different trainers, and returns those that it wrote. The others were decided
 * on another head, or their trainer is locked and `waitsForLocks` is false.
 */
export async function writeCommits(
  db: Prisma.TransactionClient,
  commits: readonly Commit[],
  waitsForLocks: boolean,
): Promise<Commit[]> {
  for (const { trainerId: id, handle, base, baseCommitId, trainer } of commits) {
    if (base !== null) continue;
    const data = { ...trainer, id, handle, revision: 0, commitId: baseCommitId };
    await db.trainer.createMany({ data, skipDuplicates: true });
  }

  let pending = commits.map((commit) => ({
    commit,
    claim: {
      ...commit.trainer,
      ...commit.gained,
      id: commit.trainerId,
      base: commit.base ?? 0,
      baseCommitId: commit.baseCommitId,
    },
    writes: writesOf(commit),
  }));
  const encodeNext = (): EncodedWrites =>
    encodeWrites(pending.flatMap((it) => it.writes.next().value ?? []));
  for (let next = encodeNext(); next.writes.length > 0 && pending.length > 0;) {
    const claims = pending.map(({ claim }) => claim);
    // The next statement is made ready while the database runs this one.
    const [claimed, following] = await Promise.all([
      claimAndWrite(db, claims, next, waitsForLocks),
      setImmediate().then(encodeNext),
    ]);
    next = following;
    // Another instance answered one of the idempotency keys meanwhile.
    if (!claimed) throw new LostRace();
    pending = pending.filter(({ claim }) => claimed.includes(claim.id));
    for (const { claim } of pending)
      [claim.base, claim.baseCommitId] = [claim.revision, claim.commitId];
  }

  const written = pending.map(({ commit }) => commit);
  const trades = written.flatMap(({ steps }) => steps.flatMap(({ trade }) => trade ?? []));
  for (const trade of new Set(trades)) await writeTrade(db, trade);
  for (const commit of written) await maintainJournal(db, commit);
  return written;
}

async function maintainJournal(db: Prisma.TransactionClient, commit: Commit): Promise<void> {
  const { trainerId, base, trainer, steps } = commit;
  for (const { undoes: revision } of steps) {
    if (revision === undefined) continue;
    await db.journalEntry.updateMany({ where: { trainerId, revision }, data: { undone: true } });
  }
  // An earlier step, undone, could bring back a Pokémon that is now another trainer's.
  if (steps.some(({ trade }) => trade?.state === 'ACCEPTED')) {
    const where = { trainerId, undoable: true, undone: false };
    await db.journalEntry.updateMany({ where, data: { undoable: false } });
  }
  const isDue = Math.floor(trainer.revision / PRUNE_EVERY) > Math.floor((base ?? 0) / PRUNE_EVERY);
  if (isDue || steps.some(({ changes }) => changes.length > PRUNE_AFTER_CHANGES)) {
    await pruneJournal(db, trainerId, trainer.revision);
  }
}
