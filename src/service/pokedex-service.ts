import type { Action } from '../domain/changes.js';
import { evolve, type Evolved, type EvolveInput } from '../domain/commands/evolve.js';
import { takeHistory, type Taken } from '../domain/commands/history.js';
import { importFile, type ImportOptions } from '../domain/commands/import-file.js';
import { requirePoweredOn } from '../domain/commands/power.js';
import { sight, type Sighted, type SightInput } from '../domain/commands/sight.js';
import { Draft } from '../domain/draft.js';
import type { ImportReport } from '../domain/importing/import-report.js';
import type { NationalDex } from '../domain/national-dex.js';
import type { HistoryList } from '../domain/records.js';
import { readFile } from '../files/read-file.js';
import type { Store } from '../store/store.js';
import type { Edition } from './edition.js';
import { KeyedQueue } from './keyed-queue.js';
import { LoadedPokedexes } from './loaded-pokedexes.js';
import {
  powerOff,
  powerOn,
  type PoweredOff,
  type PoweredOn,
  type PowerOnOptions,
  type PowerSupply,
} from './power.js';
import type { SavedFiles } from './saved-files.js';
import { WritePath, type Command, type Outcome } from './write-path.js';

export interface ServiceParts {
  readonly store: Store;
  readonly catalog: NationalDex;
  readonly files: SavedFiles;
  readonly onError: (error: Error) => void;
}

export interface ImportRequest extends ImportOptions {
  readonly source: string | Uint8Array;
}

/** The one way to read or change a Pokédex. Handles have passed `checkHandle`. */
export class PokedexService {
  readonly #queue = new KeyedQueue();
  readonly #store: Store;
  readonly #loaded: LoadedPokedexes;
  readonly #writePath: WritePath;
  readonly #power: PowerSupply;

  constructor({ store, catalog, files, onError }: ServiceParts) {
    this.#store = store;
    this.#loaded = new LoadedPokedexes(store, catalog);
    this.#writePath = new WritePath(store, this.#loaded);
    this.#power = { loaded: this.#loaded, files, onError };
  }

  /** Once the trainer is loaded, this waits for neither the database nor a change under way. */
  async read(handle: string): Promise<Edition> {
    return this.#loaded.get(handle) ?? this.#queue.run(handle, () => this.#loaded.load(handle));
  }

  sight(handle: string, input: SightInput): Promise<Outcome<Sighted>> {
    return this.#change(handle, 'SIGHT', (draft) => sight(draft, input));
  }

  evolve(handle: string, input: EvolveInput): Promise<Outcome<Evolved>> {
    return this.#change(handle, 'EVOLVE', (draft) => evolve(draft, input));
  }

  takeHistory(handle: string, list: HistoryList, first?: number | null): Promise<Outcome<Taken>> {
    return this.#change(handle, 'TAKE_HISTORY', (draft) => takeHistory(draft, list, first));
  }

  async importFile(handle: string, request: ImportRequest): Promise<Outcome<ImportReport>> {
    const file = readFile(request.source, request.format);
    return this.#change(handle, 'IMPORT', (draft) => importFile(draft, file, request));
  }

  powerOff(handle: string): Promise<Outcome<PoweredOff>> {
    return this.#run(handle, powerOff(this.#power));
  }

  powerOn(handle: string, options: PowerOnOptions): Promise<Outcome<PoweredOn>> {
    return this.#run(handle, powerOn(this.#power, options));
  }

  isReady(): Promise<boolean> {
    return this.#store.ping().then(
      () => true,
      () => false,
    );
  }

  /** Lets the changes under way finish. */
  async close(): Promise<void> {
    await this.#queue.idle();
    await this.#store.close();
  }

  #change<Result>(
    handle: string,
    action: Action,
    decide: (draft: Draft) => Result,
  ): Promise<Outcome<Result>> {
    return this.#run(handle, {
      action,
      decide({ pokedex }) {
        const draft = new Draft(requirePoweredOn(pokedex));
        return { draft, result: decide(draft) };
      },
    });
  }

  #run<Result>(handle: string, command: Command<Result>): Promise<Outcome<Result>> {
    return this.#queue.run(handle, () => this.#writePath.run(handle, command));
  }
}
