import { randomUUID } from 'node:crypto';
import { activityOf } from '../domain/activity.js';
import type { Action } from '../domain/changes.js';
import type { Draft } from '../domain/draft.js';
import { PokedexError } from '../domain/errors.js';
import type { Store } from '../store/store.js';
import { commitSurely } from './commit-surely.js';
import type { Edition } from './edition.js';
import type { LoadedPokedexes } from './loaded-pokedexes.js';

export interface Decision<Result> {
  readonly draft: Draft;
  readonly result: Result;
  /** The revision that the changes take back, if they are an undo. */
  readonly undoes?: number;
  /** Runs once the changes are committed, before the trainer's next command. */
  readonly afterCommit?: () => Promise<void>;
}

export interface Command<Result> {
  readonly action: Action;
  /** Runs again on a later edition whenever another instance turns out to have got in first. */
  decide(edition: Edition): Decision<Result> | Promise<Decision<Result>>;
}

export interface Outcome<Result> {
  readonly result: Result;
  /** The Pokédex as the command left it. */
  readonly edition: Edition;
}

/** The one way a Pokédex changes: decide, commit, and only then apply to memory. */
export class WritePath {
  constructor(
    private readonly store: Store,
    private readonly loaded: LoadedPokedexes,
  ) {}

  /** Call it in the trainer's turn of the queue. */
  async run<Result>(handle: string, command: Command<Result>): Promise<Outcome<Result>> {
    for (let edition = await this.loaded.load(handle); ;) {
      const decision = await decideOrRefuse(command, edition);
      const committed =
        decision instanceof PokedexError
          ? undefined
          : await this.#commit(edition, command.action, decision);
      if (committed) return committed;

      // A refusal, or finding nothing to do, holds only if it was decided on the latest revision.
      const latest = await this.loaded.catchUp(edition);
      if (latest === edition) {
        if (decision instanceof PokedexError) throw decision;
        if (isIdle(decision)) return { result: decision.result, edition };
      }
      edition = latest;
    }
  }

  /** Undefined if there is nothing to commit, or the revision has moved. */
  async #commit<Result>(
    edition: Edition,
    action: Action,
    decision: Decision<Result>,
  ): Promise<Outcome<Result> | undefined> {
    if (isIdle(decision)) return undefined;
    const { draft, result, undoes, afterCommit } = decision;
    const changes = draft.changes();

    const { pokedex } = draft;
    const { trainerId, handle } = edition;
    const revision = edition.revision + 1;
    try {
      const hasLanded = await commitSurely(this.store, {
        commitId: randomUUID(),
        trainerId,
        handle,
        revision,
        activity: activityOf(action, draft, changes),
        undoes,
        at: new Date(),
        trainer: { ...pokedex.trainer, ...pokedex.counters },
        changes,
      });
      if (!hasLanded) return undefined;
    } catch (error) {
      // The commit may be there after all, so what is in memory can no longer be trusted.
      this.loaded.forget(handle);
      throw error;
    }
    const kept = this.loaded.keep({ trainerId, handle, revision, pokedex });
    await afterCommit?.();
    return { result, edition: kept };
  }
}

/** A step whose effects are all gone must still be marked undone, or undo would stick on it. */
function isIdle({ draft, undoes }: Decision<unknown>): boolean {
  return undoes === undefined && draft.changes().length === 0;
}

async function decideOrRefuse<Result>(
  command: Command<Result>,
  edition: Edition,
): Promise<Decision<Result> | PokedexError> {
  try {
    return await command.decide(edition);
  } catch (error) {
    if (error instanceof PokedexError) return error;
    throw error;
  }
}
