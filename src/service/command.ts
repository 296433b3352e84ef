import type { LoggedActivity } from '../domain/activity.js';
import type { Draft } from '../domain/draft.js';
import type { Trade } from '../domain/trade.js';
import type { Reader } from '../store/reader.js';
import type { Reservation } from './memory-pool.js';
import type { PokedexVersion } from './pokedex-version.js';

export interface Decision<Result> {
  readonly draft: Draft;
  /** An object fit for JSON, since a retry is answered from the database. */
  readonly result: Result;
  /** True for a dry run or a refused import, which do not use up their idempotency key. */
  readonly isTrial?: boolean;
  /** The step that the changes take back, if they are an undo. */
  readonly undoes?: LoggedActivity;
  /** The trade that it offers, accepts or cancels, as that leaves it. */
  readonly trade?: Trade;
  /** What that does to the partner's Pokédex. */
  readonly partnerDraft?: Draft | undefined;
  /** Runs once the changes are committed, before the trainer's next command. */
  readonly afterCommit?: () => Promise<void>;
}

export interface Command<Result> {
  /** What tells a retry from another use of the same idempotency key. */
  readonly input: unknown;
  /** A file, which is part of the input but too large to be written as JSON. */
  readonly source?: string | Uint8Array;
  /** Whether it may be decided on top of changes that are not committed yet, and share their commit. */
  readonly canShareCommit?: boolean;
  /** The handle of the other trainer in a trade, if there is one. `decide` is given their Pokédex. */
  findPartner?(handle: string, reader: Reader): Promise<string | undefined>;
  /**
   * Runs again on a later version whenever another instance turns out to have got in first. Large
   * work adds what it needs to `memory`, which holds the Pokédex and lasts until the commit.
   */
  decide(
    version: PokedexVersion,
    reader: Reader,
    memory: Reservation,
    partner?: PokedexVersion,
  ): Decision<Result> | Promise<Decision<Result>>;
}

export interface ChangeOptions {
  readonly idempotencyKey?: string | null | undefined;
  /** Refuses the change if the handle no longer belongs to this trainer. */
  readonly trainerId?: string | undefined;
}

export interface Outcome<Result> {
  readonly result: Result;
  /** The revision that the command left. For a retry, the one that it left the first time. */
  readonly revision: number;
  /** False if it changed nothing, so that `revision` is an earlier command's. */
  readonly madeRevision: boolean;
  /** The Pokédex at that revision or, for a retry, now. */
  readonly version: PokedexVersion;
}
