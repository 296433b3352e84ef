import type { CommandName, InputOf, ResultOf } from '../domain/commands/commands.js';
import { requirePoweredOn } from '../domain/commands/power.js';
import { isUnavailable, PokedexError } from '../domain/errors.js';
import type { Pokedex } from '../domain/pokedex.js';
import type { Scope } from '../domain/queries/species.js';
import type { ChangeOptions, Outcome } from '../service/command.js';
import type { PokedexVersion } from '../service/pokedex-version.js';
import type { PokedexService } from '../service/pokedex-service.js';
import { requireToken, type Caller } from './access.js';

type Revised<Result> = Result & Pick<Outcome<Result>, 'revision' | 'madeRevision'>;
type Key = ChangeOptions['idempotencyKey'];
type Change<Result> = (
  service: PokedexService,
  handle: string,
  options: ChangeOptions,
) => Promise<Outcome<Result>>;

/** One request's view. All its fields read one revision, which only its own mutations move. */
export interface Context {
  readonly service: PokedexService;
  readonly caller: Caller;
  readonly handle: string;
  /** The revision that the request has reached, if it has a trainer. */
  readonly revision: number | undefined;
  /** All that the request can read from memory. Undefined if that could not be loaded. */
  readonly view: PokedexVersion | undefined;
  /** The caller's own trainer. A visitor has none. */
  readonly version: PokedexVersion;
  /** The contents of `version`. */
  readonly ownPokedex: Pokedex;
  /** What species are joined with: the caller's own Pokédex, or an empty one for a visitor. */
  readonly pokedex: Pokedex;
  /** Like `pokedex`, but the catalog alone will do for scope ALL while the database is down. */
  pokedexFor(scope?: Scope): Pokedex;
  change<Name extends CommandName>(
    name: Name,
    input: InputOf<Name>,
    key: Key,
  ): Promise<Revised<ResultOf<Name>>>;
  /** Makes a change, and reads the rest of the request from the revision that it made. */
  follow<Result>(change: Change<Result>, key?: Key): Promise<Revised<Result>>;
  /** For a subscription, whose context outlives many revisions. */
  catchUp(minRevision: number | undefined): Promise<void>;
}

// Apollo works on a shallow copy, which keeps a class's getters but not its `#private` fields.
// So what changes is in an object that the copy shares.
class RequestContext implements Context {
  private readonly shared: { version: PokedexVersion | PokedexError };

  constructor(
    readonly service: PokedexService,
    readonly caller: Caller,
  ) {
    this.shared = { version: service.blank };
  }

  get handle(): string {
    return this.caller.handle;
  }

  get view(): PokedexVersion | undefined {
    return this.shared.version instanceof PokedexError ? undefined : this.shared.version;
  }

  get revision(): number | undefined {
    return this.view === this.service.blank ? undefined : this.view?.revision;
  }

  get version(): PokedexVersion {
    requireToken(this.caller);
    if (this.shared.version instanceof PokedexError) throw this.shared.version;
    return this.shared.version;
  }

  get ownPokedex(): Pokedex {
    return requirePoweredOn(this.version.pokedex);
  }

  get pokedex(): Pokedex {
    return this.caller.role === 'VISITOR' ? this.service.blank.pokedex : this.ownPokedex;
  }

  pokedexFor(scope: Scope = 'ALL'): Pokedex {
    return scope === 'ALL' && this.shared.version instanceof PokedexError
      ? this.service.blank.pokedex
      : this.pokedex;
  }

  change<Name extends CommandName>(
    name: Name,
    input: InputOf<Name>,
    key: Key,
  ): Promise<Revised<ResultOf<Name>>> {
    return this.follow(
      (service, handle, options) => service.change(handle, name, input, options),
      key,
    );
  }

  async follow<Result>(change: Change<Result>, idempotencyKey?: Key): Promise<Revised<Result>> {
    requireToken(this.caller);
    const { handle, trainerId } = this.caller;
    const { result, revision, madeRevision, version } = await change(this.service, handle, {
      idempotencyKey,
      trainerId,
    });
    this.shared.version = version;
    return { ...result, revision, madeRevision };
  }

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
  const context = new RequestContext(service, caller);
  await context.catchUp(minRevision);
  return context;
}
