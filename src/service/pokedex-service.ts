import type { LoggedActivity } from '../domain/activity.js';
import type { Action } from '../domain/changes.js';
import {
  COMMANDS,
  type CommandName,
  type InputOf,
  type ResultOf,
} from '../domain/commands/commands.js';
import { importFile, type ImportOptions } from '../domain/commands/import-file.js';
import { requirePoweredOn } from '../domain/commands/power.js';
import { Draft } from '../domain/draft.js';
import type { ColumnChoice } from '../domain/importing/collection-records.js';
import type { ImportReport } from '../domain/importing/import-report.js';
import type { NationalDex } from '../domain/national-dex.js';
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
import { undo, type Undone } from './undo.js';
import { WritePath, type Command, type Outcome } from './write-path.js';

export interface ServiceParts {
  readonly store: Store;
  readonly catalog: NationalDex;
  readonly files: SavedFiles;
  readonly onError: (error: Error) => void;
}

export interface ImportRequest extends ImportOptions {
  readonly source: string | Uint8Array;
  readonly columns?: readonly ColumnChoice[];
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

  change<Name extends CommandName>(
    handle: string,
    name: Name,
    input: InputOf<Name>,
  ): Promise<Outcome<ResultOf<Name>>> {
    return this.#change(handle, name, (draft) => COMMANDS[name](draft, input));
  }

  undo(handle: string, revision?: number | null): Promise<Outcome<Undone>> {
    return this.#run(handle, undo(this.#store, revision));
  }

  /** The log is not kept in memory, so this one read asks the database. */
  activity(
    { trainerId, revision }: Edition,
    before: number | undefined,
    take: number,
  ): Promise<LoggedActivity[]> {
    return this.#store.activity(trainerId, {
      upTo: Math.min(revision, (before ?? Infinity) - 1),
      take,
    });
  }

  async importFile(handle: string, request: ImportRequest): Promise<Outcome<ImportReport>> {
    const file = readFile(request.source, request.format, request.columns);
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
        const draft = new Draft(requirePoweredOn(pokedex), new Date().toISOString());
        return { draft, result: decide(draft) };
      },
    });
  }

  #run<Result>(handle: string, command: Command<Result>): Promise<Outcome<Result>> {
    return this.#queue.run(handle, () => this.#writePath.run(handle, command));
  }
}
