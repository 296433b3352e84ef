import type { Action } from '../domain/changes.js';
import { requirePoweredOn } from '../domain/commands/power.js';
import { isUnavailable, PokedexError } from '../domain/errors.js';
import type { Pausable } from '../domain/pausable.js';
import type { Pokedex } from '../domain/pokedex.js';
import type { Scope } from '../domain/queries/species.js';
import type { ChangeOptions, Outcome } from '../service/command.js';
import type { InputOf, ResultOf } from '../service/commands.js';
import type { PokedexVersion } from '../service/pokedex-version.js';
import type { PokedexService } from '../service/pokedex-service.js';
import { requireToken, type Caller } from './access.js';
import type { Answer } from './answer/answer.js';
import { runBriefly } from './shortcut/allowance.js';

export type Variables = Readonly<Record<string, unknown>>;

type Revised<Result> = Result & Pick<Outcome<Result>, 'revision' | 'madeRevision'>;

/** One request's view. All its fields read one revision, which only its own mutations move. */
export class Context {
  // Apollo works on a shallow copy, which keeps a class's getters but not its `#private` fields.
  // So what changes is in an object that the copy shares.
  private readonly shared: { version: PokedexVersion | PokedexError; isByChance: boolean };
  /** What graphql-js is making. The shortcut has none. */
  answer: Answer | undefined;

  constructor(
    readonly service: PokedexService,
    readonly caller: Caller,
  ) {
    this.shared = { version: service.blank, isByChance: false };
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
  get isByChance(): boolean {
    return this.shared.isByChance;
  }

  noteChance(): void {
    this.shared.isByChance = true;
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

  /** Runs a resolver's long work, which is counted and lets other requests in. Return its result. */
  pausably<Result>(work: Pausable<Result>): Result | Promise<Result> {
    return this.answer ? this.answer.budget.run(work) : runBriefly(work);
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
    return Object.assign({}, result, { revision, madeRevision });
  }

  /** For a subscription, whose context outlives many revisions. */
  async catchUp(minRevision: number | undefined): Promise<void> {
    const { role, handle, trainerId } = this.caller;
    if (role === 'VISITOR') return;
    try {
      this.shared.version = await this.service.read(handle, { minRevision, trainerId });
    } catch (error) {
      if (!isUnavailable(error)) throw error;
      this.shared.version = error;
    }
  }
}

export async function createContext(
  service: PokedexService,
  caller: Caller,
  minRevision?: number,
): Promise<Context> {
  const context = new Context(service, caller);
  await context.catchUp(minRevision);
  return context;
}
