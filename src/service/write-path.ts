import { isUnavailable } from '../domain/errors.js';
import { holdPokedex } from './footprint.js';
import { memoryBudget } from './memory-budget.js';
import { isBusy } from './memory-pool.js';
import { CommitPlan, type Job } from './commit-plan.js';
import type { PartsWithSync } from './sync.js';

const MAX_JOBS_IN_A_COMMIT = 100;
/** A connection that died while idle fails once, and says nothing about the database. */
const ATTEMPTS_WITHOUT_DATABASE = 3;

function isSurelyUnsaved(error: unknown): boolean {
  return isUnavailable(error) && !error.details.inDoubt;
}

/** The trainer who makes a change, and the other in a trade. */
type Handles = readonly [own: string] | readonly [own: string, partner: string];

/** Removes the first job, with those behind it that can share its commit. */
function takeJobs(waiting: Job[]): Job[] {
  const end = waiting.findIndex(
    ({ command }, index) => !command.canShareCommit || index === MAX_JOBS_IN_A_COMMIT,
  );
  return waiting.splice(0, end === -1 ? waiting.length : Math.max(end, 1));
}

/** The one way a Pokédex changes: decide, commit, and only then apply to memory and answer. */
export class WritePath {
  commits = 0;
  conflicts = 0;
  /** By handle, in order of arrival. */
  readonly #waiting = new Map<string, Job[]>();

  constructor(private readonly dependencies: PartsWithSync) {}

  submit(handle: string, job: Job): void {
    if (job.command.findPartner) {
      this.#trade(handle, job).catch(job.reject);
      return;
    }
    const waiting = this.#waiting.get(handle) ?? [];
    this.#waiting.set(handle, waiting);
    waiting.push(job);
    void this.dependencies.queue.run(handle, async () => {
      // An earlier turn may have taken this job along.
      if (waiting[0] !== job) return;
      const jobs = takeJobs(waiting);
      try {
        await this.#run([handle], jobs);
      } catch (error) {
        // Fails the waiting jobs too, or each would wait for its own time-out in turn.
        if (isSurelyUnsaved(error)) jobs.push(...waiting.splice(0));
        for (const { reject } of jobs) reject(error);
      }
      if (waiting.length === 0) this.#waiting.delete(handle);
    });
  }

  async #trade(handle: string, job: Job): Promise<void> {
    const { store, queue } = this.dependencies;
    const partner = await job.command.findPartner?.(handle, store);
    if (partner === undefined) return queue.run(handle, () => this.#run([handle], [job]));
    const both = [handle, partner] as const;
    return queue.runForBoth(both, () => this.#run(both, [job]));
  }

  async #run(handles: Handles, jobs: readonly Job[]): Promise<void> {
    try {
      const plan = await this.#decideAndCommit(handles, jobs);
      this.#apply(plan);
      if (plan.partner) this.#apply(plan.partner);
      await plan.reply();
    } catch (error) {
      if (isUnavailable(error) && !isSurelyUnsaved(error))
        for (const handle of handles) this.dependencies.sync.markUnknownCommit(handle);
      throw error;
    }
  }

  async #decideAndCommit(handles: Handles, jobs: readonly Job[]): Promise<CommitPlan> {
    // A trade is read from the database, which only the locks keep still.
    for (let failures = 0, locks = handles.length > 1; ;) {
      this.dependencies.store.health.refuseIfOutdated();
      try {
        const plan = await (locks ? this.#tryLocked(handles, jobs) : this.#try(handles[0], jobs));
        if (plan) return plan;
        locks = true;
        this.conflicts++;
      } catch (error) {
        if (!isSurelyUnsaved(error) || isBusy(error) || ++failures === ATTEMPTS_WITHOUT_DATABASE)
          throw error;
      }
    }
  }

  /** Decides on what is in memory. Undefined if another instance turns out to have got in first. */
  async #try(handle: string, jobs: readonly Job[]): Promise<CommitPlan | undefined> {
    const { store, loaded } = this.dependencies;
    const base = await loaded.load(store, handle);
    const plan = await memoryBudget.work.run(handle, async (memory) => {
      const plan = await CommitPlan.for(jobs, base, store, memory);
      return !plan.commit || (await store.committer.commit(plan.commit)) ? plan : undefined;
    });
    if (!plan || plan.commit) return plan;
    // A refusal, or finding nothing to do, holds only if it was decided on the latest revision.
    return (await loaded.catchUp(store, base)) === base ? plan : undefined;
  }

  /** Locks first and decides then, so that a slow import cannot lose to quick changes for ever. */
  async #tryLocked(handles: Handles, jobs: readonly Job[]): Promise<CommitPlan | undefined> {
    const { store, loaded } = this.dependencies;
    const [handle, partner] = handles;
    const known = await loaded.load(store, handle);
    const theirs = partner === undefined ? undefined : await loaded.load(store, partner);
    return memoryBudget.work.run(handle, (memory) => {
      holdPokedex(memory, known.pokedex);
      return store.committer.commitUnderLock(handles, async (reader) => {
        const base = await loaded.catchUp(reader, known);
        const partnerBase = theirs && (await loaded.catchUp(reader, theirs));
        return CommitPlan.for(jobs, base, reader, memory, partnerBase);
      });
    });
  }

  #apply({ base, version }: CommitPlan): void {
    if (version === base) return;
    this.commits += version.revision - base.revision;
    this.dependencies.loaded.keep(version);
    this.dependencies.sync.publish(version.handle);
  }
}
