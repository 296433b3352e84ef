import { isUnavailable } from '../domain/errors.js';
import { checkIdempotencyKey } from '../domain/fields.js';
import type { Store } from '../store/store.js';
import type { CommitOutcome } from '../store/transact.js';
import type { ChangeOptions, Command, Outcome } from './command.js';
import type { KeyedQueue } from './keyed-queue.js';
import type { LoadedPokedexes } from './loaded-pokedexes.js';
import { Plan, type Job } from './plan.js';
import { resolveUnknownCommit } from './resolve-unknown-commit.js';
import type { Sync } from './sync.js';

const MOST_JOBS_IN_A_COMMIT = 100;
/** A connection that died while idle fails once, and says nothing about the database. */
const ATTEMPTS_WITHOUT_DATABASE = 3;

function isSurelyUnsaved(error: unknown): boolean {
  return isUnavailable(error) && !error.details.inDoubt;
}

export interface WritePathParts {
  readonly store: Store;
  readonly loaded: LoadedPokedexes;
  readonly queue: KeyedQueue;
  readonly sync: Sync;
}

/** The one way a Pokédex changes: decide, commit, and only then apply to memory and answer. */
export class WritePath {
  commits = 0;
  conflicts = 0;
  /** For each trainer, the jobs that are waiting for a turn and that others may still join. */
  readonly #boarding = new Map<string, Job[]>();

  /** For each trainer, every group of jobs whose turn has not come. */
  readonly #waiting = new Map<string, Set<Job[]>>();

  constructor(private readonly parts: WritePathParts) {}

  run<Result>(
    handle: string,
    command: Command<Result>,
    options: ChangeOptions = {},
  ): Promise<Outcome<Result>> {
    return new Promise((resolve, reject) => {
      checkIdempotencyKey(options.idempotencyKey);
      const job = { ...options, command, resolve: resolve as Job['resolve'], reject };
      const boarding = command.joinsOthers ? this.#boarding.get(handle) : undefined;
      if (boarding && boarding.length < MOST_JOBS_IN_A_COMMIT) boarding.push(job);
      else this.#schedule(handle, job);
    });
  }

  #schedule(handle: string, first: Job): void {
    const jobs = [first];
    if (first.command.joinsOthers) this.#boarding.set(handle, jobs);
    else this.#boarding.delete(handle);
    const waiting = this.#waiting.get(handle) ?? new Set();
    this.#waiting.set(handle, waiting.add(jobs));

    void this.parts.queue.run(handle, async () => {
      if (!waiting.delete(jobs)) return;
      if (waiting.size === 0) this.#waiting.delete(handle);
      if (this.#boarding.get(handle) === jobs) this.#boarding.delete(handle);
      try {
        await this.#carryOut(handle, jobs);
      } catch (error) {
        for (const job of jobs) job.reject(error);
        if (isSurelyUnsaved(error)) this.#refuseWaiting(handle, error);
      }
    });
  }

  /** If each found out for itself that the database is gone, the last would wait for them all. */
  #refuseWaiting(handle: string, error: unknown): void {
    const waiting = this.#waiting.get(handle);
    for (const jobs of waiting ?? []) for (const job of jobs) job.reject(error);
    waiting?.clear();
    this.#waiting.delete(handle);
    this.#boarding.delete(handle);
  }

  async #carryOut(handle: string, jobs: readonly Job[]): Promise<void> {
    for (let failures = 0, hasRaced = false; ;) {
      try {
        const plan = await (hasRaced
          ? this.#attemptInTurn(handle, jobs)
          : this.#attempt(handle, jobs));
        if (plan) {
          await this.#finish(plan);
          return;
        }
        hasRaced = true;
        this.conflicts++;
      } catch (error) {
        if (!isSurelyUnsaved(error) || ++failures === ATTEMPTS_WITHOUT_DATABASE) throw error;
      }
    }
  }

  /** Decides on what is in memory. Undefined if another instance turns out to have got in first. */
  async #attempt(handle: string, jobs: readonly Job[]): Promise<Plan | undefined> {
    const { store, loaded } = this.parts;
    const plan = await Plan.for(jobs, await loaded.load(store, handle), store);
    if (plan.commit) return this.#landed(plan, await store.commit(plan.commit));
    // A refusal, or finding nothing to do, holds only if it was decided on the latest revision.
    return (await loaded.catchUp(store, plan.base)) === plan.base ? plan : undefined;
  }

  /** Locks first and decides then, so that a slow import cannot lose to quick changes for ever. */
  async #attemptInTurn(handle: string, jobs: readonly Job[]): Promise<Plan | undefined> {
    const { store, loaded } = this.parts;
    const known = await loaded.load(store, handle);
    let plan: Plan | undefined;
    const outcome = await store.commitInTurn(handle, async (reader) => {
      plan = await Plan.for(jobs, await loaded.catchUp(reader, known), reader);
      return plan.commit;
    });
    if (plan) return this.#landed(plan, outcome);
    await loaded.catchUp(store, known);
    return this.#attempt(handle, jobs);
  }

  async #landed(plan: Plan, outcome: CommitOutcome): Promise<Plan | undefined> {
    if (outcome === 'LANDED' || !plan.commit) return plan;
    // With no step, all that is in doubt is a note of an answer, which the next attempt looks up.
    if (outcome === 'LOST_RACE' || plan.commit.steps.length === 0) return undefined;
    try {
      return (await resolveUnknownCommit(this.parts.store, plan.commit)) ? plan : undefined;
    } catch (error) {
      this.parts.sync.doubt(plan.base.handle);
      throw error;
    }
  }

  #finish(plan: Plan): Promise<void> {
    if (plan.version !== plan.base) {
      this.commits += plan.version.revision - plan.base.revision;
      this.parts.loaded.keep(plan.version);
      this.parts.sync.publish(plan.version.handle);
    }
    return plan.reply();
  }
}
