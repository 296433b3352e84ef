// Runs a trainer's waiting commands, and holds the one commit that they make and the reply to each.
import { createHash, randomUUID } from 'node:crypto';
import { activityOf, tradeActivity } from '../domain/activity.js';
import type { Action, Change } from '../domain/changes.js';
import { isUnavailable, PokedexError, quote } from '../domain/errors.js';
import { standingGained } from '../domain/standing.js';
import type { IdempotencyRecord, UsedKey } from '../store/idempotency.js';
import type { Reader } from '../store/reader.js';
import type { Commit, Step } from '../store/write-commits.js';
import type { ChangeOptions, Command, Decision, Outcome } from './command.js';
import { holdPokedex, refuseOutgrowingHeap } from './footprint.js';
import { isBusy, type Reservation } from './memory-pool.js';
import { restoreResult, storeResult } from './stored-result.js';
import { requireTrainer, unloadedIfOff, type PokedexVersion } from './pokedex-version.js';

export interface Job extends ChangeOptions {
  readonly action: Action;
  readonly command: Command<unknown>;
  readonly resolve: (outcome: Outcome<unknown>) => void;
  readonly reject: (error: unknown) => void;
}

function fingerprintOf({ action, command: { input, source = '' } }: Job): string {
  return createHash('sha256')
    .update(JSON.stringify([action, input]))
    .update(source)
    .digest('base64url');
}

export class CommitPlan {
  /** The Pokédex once the commit is saved. */
  version: PokedexVersion;
  readonly #commitId = randomUUID();
  readonly #steps: Step[] = [];
  readonly #newRecords: IdempotencyRecord[] = [];
  readonly #afterCommit: (() => Promise<void>)[] = [];
  readonly #replies: (() => void)[] = [];
  readonly #gained = { caught: 0, shiny: 0 };
  #commit: Commit | undefined;

  private constructor(
    readonly base: PokedexVersion,
    private readonly usedKeys: Map<string, UsedKey | IdempotencyRecord>,
    /** That of the other trainer in a trade. */
    readonly partner?: CommitPlan,
  ) {
    this.version = base;
  }

  /** Each job is decided on what the jobs before it leave. One that is refused holds up no other. */
  static async for(
    jobs: readonly Job[],
    base: PokedexVersion,
    reader: Reader,
    memory: Reservation,
    partner?: PokedexVersion,
  ): Promise<CommitPlan> {
    holdPokedex(memory, base.pokedex);
    if (partner) holdPokedex(memory, partner.pokedex);
    const used = await reader.usedKeys(
      base.trainerId,
      jobs.flatMap((job) => job.idempotencyKey ?? []),
    );
    const usedKeys = new Map(used.map((one) => [one.key, one]));
    const plan = new CommitPlan(base, usedKeys, partner && new CommitPlan(partner, new Map()));
    for (const job of jobs) {
      try {
        const outcome = await plan.#decide(job, reader, memory);
        plan.#replies.push(() => job.resolve(outcome));
      } catch (error) {
        if (isUnavailable(error) && !isBusy(error)) throw error;
        plan.#replies.push(() => job.reject(error));
      }
    }
    return plan;
  }

  /** Undefined if there is nothing to write. */
  get commit(): Commit | undefined {
    if (this.#steps.length + this.#newRecords.length === 0) return undefined;
    const { trainerId, handle, revision, commitId, pokedex } = this.version;
    return (this.#commit ??= {
      trainerId,
      handle,
      base: this.base.isStored ? this.base.revision : null,
      baseCommitId: this.base.commitId,
      at: new Date(),
      trainer: { ...pokedex.trainer, ...pokedex.counters, revision, commitId },
      gained: this.#gained,
      steps: this.#steps,
      idempotencyRecords: this.#newRecords,
    });
  }

  /** Its own commit, and then its partner's. */
  get commits(): Commit[] {
    return [this.commit, this.partner?.commit].filter((commit) => commit !== undefined);
  }

  async reply(): Promise<void> {
    for (const finish of this.#afterCommit) await finish();
    for (const reply of this.#replies) reply();
  }

  async #decide(job: Job, reader: Reader, memory: Reservation): Promise<Outcome<unknown>> {
    const { action, command, idempotencyKey: key, trainerId } = job;
    requireTrainer(this.version, trainerId);
    const earlier = key == null ? undefined : this.usedKeys.get(key);
    if (earlier) return this.#repeat(earlier, job, reader, memory);

    const { partner } = this;
    const decision = await command.decide(this.version, reader, memory, partner?.version);
    const { draft, result, isTrial, undoes, trade, partnerDraft, afterCommit } = decision;
    refuseOutgrowingHeap(draft);
    const changes = draft.changes();
    // A step whose effects are all gone must still be marked undone, or undo would stick on it.
    const madeRevision = changes.length > 0 || undoes !== undefined || trade !== undefined;
    const revision = this.version.revision + Number(madeRevision);
    const isKept = key != null && !isTrial && (madeRevision || this.version.isStored);
    const record = isKept && {
      key,
      fingerprint: fingerprintOf(job),
      revision,
      ...(await storeResult({ ...(result as object), madeRevision }, memory)),
    };

    // Nothing may refuse the job from here on, or it would be saved all the same.
    if (madeRevision) {
      this.#addStep(action, decision, changes);
      if (partner && partnerDraft)
        partner.#addStep(action, { draft: partnerDraft, trade }, partnerDraft.changes());
      if (afterCommit) this.#afterCommit.push(afterCommit);
    }
    if (record) {
      this.usedKeys.set(record.key, record);
      this.#newRecords.push(record);
    }
    return { result, revision, madeRevision, version: this.version };
  }

  #addStep(
    action: Action,
    { draft, undoes, trade }: Pick<Decision<unknown>, 'draft' | 'undoes' | 'trade'>,
    changes: readonly Change[],
  ): void {
    const { trainerId } = this.version;
    const revision = this.version.revision + 1;
    const activity = trade
      ? tradeActivity(action, draft, changes, { trade, trainerId })
      : activityOf(action, draft, changes, undoes);
    const gained = standingGained(draft, changes);
    this.#steps.push({ revision, activity, undoes: undoes?.revision, trade, changes });
    this.#gained.caught += gained.caught;
    this.#gained.shiny += gained.shiny;
    this.version = unloadedIfOff({
      ...this.version,
      isStored: true,
      revision,
      commitId: this.#commitId,
      pokedex: draft.pokedex,
    });
  }

  async #repeat(
    record: UsedKey | IdempotencyRecord,
    job: Job,
    reader: Reader,
    memory: Reservation,
  ): Promise<Outcome<unknown>> {
    if (record.fingerprint === fingerprintOf(job)) {
      const stored =
        'result' in record ? record : await reader.resultOf(this.base.trainerId, record.key);
      const { madeRevision = false, ...result } = await restoreResult(stored, memory);
      return { result, revision: record.revision, madeRevision, version: this.version };
    }
    const message = `The idempotency key ${quote(record.key)} was already used with other input. Use a new key for each change.`;
    throw new PokedexError('BAD_USER_INPUT', message);
  }
}
