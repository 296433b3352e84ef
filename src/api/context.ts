import type { Action } from '../domain/changes.js';
import { requirePoweredOn } from '../domain/commands/power.js';
import { isUnavailable, PokedexError } from '../domain/errors.js';
import type { Pokedex } from '../domain/pokedex.js';
import type { Scope } from '../domain/queries/species.js';
import type { ChangeOptions, Outcome } from '../service/command.js';
import type { InputOf, ResultOf } from '../service/commands.js';
import type { PokedexVersion } from '../service/pokedex-version.js';
import type { PokedexService } from '../service/pokedex-service.js';
import { requireToken, type Caller, type Entrance } from './access.js';
import { Answer } from './answer/answer.js';
import type { AnswerLimits } from './limits/request-limits.js';

export type Variables = Readonly<Record<string, unknown>>;

type Revised<Result> = Result & Pick<Outcome<Result>, 'revision' | 'madeRevision'>;

/** One request's view. All its fields read one revision, which only its own mutations move. */
export class Context {
  // Apollo works on a shallow copy, which keeps a class's getters but not its `#private` fields.
  // So what changes is in an object that the copy shares.
  private readonly shared: { version: PokedexVersion | PokedexError; isUncacheable: boolean };
  /** Counts the answer while graphql-js runs. The shortcut has none. */
  answer: Answer | undefined;

  constructor(
    readonly service: PokedexService,
    readonly caller: Caller,
    /** A socket takes no mutation, and so has none. */
    readonly entrance?: Entrance,
  ) {
    this.shared = { version: service.blank, isUncacheable: false };
  }

  get handle(): string {
    return this.caller.handle;
  }

  /** All that the request can read from memory. Undefined if that could not be loaded. */
  get view(): PokedexVersion | undefined {
    return this.shared.version instanceof PokedexError ? undefined : this.shared.version;
  }

  /** The revision that the request has reached, if it has a trainer. */
  get revision(): number | undefined {
    return this.view === this.service.blank ? undefined : this.view?.revision;
  }

  /** Whether the same request could be answered otherwise, so that no cache may keep the answer. */
  get isUncacheable(): boolean {
    return this.shared.isUncacheable;
  }

  markUncacheable(): void {
    this.shared.isUncacheable = true;
  }

  /** The caller's own trainer. A visitor has none. */
  get version(): PokedexVersion {
    requireToken(this.caller);
    if (this.shared.version instanceof PokedexError) throw this.shared.version;
    return this.shared.version;
  }

  /** The contents of `version`. */
  get ownPokedex(): Pokedex {
    return requirePoweredOn(this.version.pokedex);
  }

  /** What species are joined with: the caller's own Pokédex, or an empty one for a visitor. */
  get pokedex(): Pokedex {
    return this.caller.role === 'VISITOR' ? this.service.blank.pokedex : this.ownPokedex;
  }

  /** Like `pokedex`, but the catalog alone will do for scope ALL while the database is down. */
  pokedexFor(scope: Scope = 'ALL'): Pokedex {
    return scope === 'ALL' && this.shared.version instanceof PokedexError
      ? this.service.blank.pokedex
      : this.pokedex;
  }

  /** Makes a change, and reads the rest of the request from the revision that it made. */
  async change<Name extends Action>(
    action: Name,
    input: InputOf<Name>,
    idempotencyKey?: ChangeOptions['idempotencyKey'],
  ): Promise<Revised<ResultOf<Name>>> {
    requireToken(this.caller);
    const { handle, trainerId } = this.caller;
    const outcome = await this.service.change(handle, action, input, { idempotencyKey, trainerId });
    const { result, revision, madeRevision, version } = outcome;
    this.shared.version = version;
    this.answer?.budget.holdOwnPokedex(version.pokedex);
    return Object.assign({}, result, { revision, madeRevision });
  }

  /** Takes the trainer's Pokédex as it is now, or the reason that it cannot be had. */
  async load(minRevision?: number): Promise<this> {
    const { role, handle, trainerId } = this.caller;
    if (role === 'VISITOR') return this;
    try {
      this.shared.version = await this.service.read(handle, { minRevision, trainerId });
    } catch (error) {
      if (!isUnavailable(error)) throw error;
      this.shared.version = error;
    }
    return this;
  }

  /** Hands the request to graphql-js. Close the answer's budget afterwards. */
  beginAnswer(limits: AnswerLimits, fairnessKey: string): Answer {
    this.answer = new Answer(limits, fairnessKey);
    if (this.view) this.answer.budget.holdOwnPokedex(this.view.pokedex);
    return this.answer;
  }
}
