import { requirePoweredOn } from '../domain/commands/power.js';
import type { Pokedex } from '../domain/pokedex.js';
import type { Edition } from '../service/edition.js';
import type { PokedexService } from '../service/pokedex-service.js';
import type { Outcome } from '../service/write-path.js';

/** One request's view. All its fields read one revision, which only its own mutations move. */
export class Context {
  // No `#private` fields: Apollo works on a copy of the context, which would lack them.
  constructor(
    readonly service: PokedexService,
    public edition: Edition,
  ) {}

  get handle(): string {
    return this.edition.handle;
  }

  /** Throws POWERED_OFF while there are no contents to read. */
  get pokedex(): Pokedex {
    return requirePoweredOn(this.edition.pokedex);
  }

  /** Waits for a change, and reads the rest of the request from the revision that it made. */
  async follow<Result>(change: Promise<Outcome<Result>>): Promise<Result> {
    const { result, edition } = await change;
    this.edition = edition;
    return result;
  }
}

export async function createContext(service: PokedexService, handle: string): Promise<Context> {
  return new Context(service, await service.read(handle));
}
