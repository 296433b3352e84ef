import type { CommandName, InputOf, ResultOf } from '../domain/commands/commands.js';
import { requirePoweredOn } from '../domain/commands/power.js';
import type { Pokedex } from '../domain/pokedex.js';
import type { Edition } from '../service/edition.js';
import type { PokedexService } from '../service/pokedex-service.js';
import type { Outcome } from '../service/write-path.js';

type Revised<Result> = Result & { readonly revision: number };

/** One request's view. All its fields read one revision, which only its own mutations move. */
export interface Context {
  readonly service: PokedexService;
  readonly handle: string;
  readonly edition: Edition;
  /** Throws POWERED_OFF while there are no contents to read. */
  readonly pokedex: Pokedex;
  change<Name extends CommandName>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<Revised<ResultOf<Name>>>;
  /** Waits for a change, and reads the rest of the request from the revision that it made. */
  follow<Result>(change: Promise<Outcome<Result>>): Promise<Revised<Result>>;
}

// Apollo works on a shallow copy, which keeps a class's getters but not its `#private` fields.
class RequestContext implements Context {
  constructor(
    readonly service: PokedexService,
    public edition: Edition,
  ) {}

  get handle(): string {
    return this.edition.handle;
  }

  get pokedex(): Pokedex {
    return requirePoweredOn(this.edition.pokedex);
  }

  change<Name extends CommandName>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<Revised<ResultOf<Name>>> {
    return this.follow(this.service.change(this.handle, name, input));
  }

  async follow<Result>(change: Promise<Outcome<Result>>): Promise<Revised<Result>> {
    const { result, edition } = await change;
    this.edition = edition;
    return { ...result, revision: edition.revision };
  }
}

export async function createContext(service: PokedexService, handle: string): Promise<Context> {
  return new RequestContext(service, await service.read(handle));
}
