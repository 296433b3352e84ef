import { isUnavailable } from '../domain/errors.js';
import type { LoggedActivity } from '../domain/activity.js';
import type { CommandName, InputOf, ResultOf } from '../domain/commands/commands.js';
import type { ImportReport } from '../domain/importing/import-report.js';
import type { NationalDex } from '../domain/national-dex.js';
import type { Store } from '../store/store.js';
import type { ChangeOptions, Outcome } from './command.js';
import { domainCommand, importCommand, type ImportRequest } from './domain-commands.js';
import { blankVersion, requireTrainer, type PokedexVersion } from './pokedex-version.js';
import { Feed } from './feed.js';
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
import { Sync } from './sync.js';
import { Tokens } from './tokens.js';
import { Trainers } from './trainers.js';
import { undo, type Undone } from './undo.js';
import { WritePath, type WritePathParts } from './write-path.js';

const DEFAULT_CACHE_MEGABYTES = 256;

export interface ServiceParts {
  readonly store: Store;
  readonly catalog: NationalDex;
  readonly files: SavedFiles;
  readonly onError: (error: Error) => void;
  /** The memory that loaded Pokédexes may take. Default: 256. */
  readonly cacheMegabytes?: number | undefined;
}

export interface ReadOptions {
  /** Catches up with the database first if the loaded version is older. */
  readonly minRevision?: number | undefined;
  /** Refuses the read if the handle no longer belongs to this trainer. */
  readonly trainerId?: string | undefined;
}

export type ServiceStats = Readonly<
  Record<
    'loadedPokedexes' | 'loadedBytes' | 'hydrations' | 'commits' | 'conflicts' | 'subscriptions',
    number
  >
>;

/** The one way to read or change a Pokédex. Handles have passed `checkHandle`. */
export class PokedexService {
  readonly trainers: Trainers;
  /** The catalog, as through an empty Pokédex that is nobody's. */
  readonly blank: PokedexVersion;
  readonly #parts: WritePathParts & PowerSupply;
  readonly #writePath: WritePath;

  constructor(given: ServiceParts) {
    const { store, catalog, cacheMegabytes = DEFAULT_CACHE_MEGABYTES } = given;
    const loaded = new LoadedPokedexes(catalog, Math.ceil(cacheMegabytes * 1024 * 1024));
    const base = { ...given, loaded, queue: new KeyedQueue(), tokens: new Tokens(store.accounts) };
    const parts = { ...base, sync: new Sync(base) };
    this.#parts = parts;
    this.#writePath = new WritePath(parts);
    this.trainers = new Trainers(parts);
    this.blank = blankVersion(catalog, 'visitor');
  }

  /** Once the trainer is loaded, this waits for neither the database nor a change under way. */
  async read(
    handle: string,
    { minRevision = 0, trainerId }: ReadOptions = {},
  ): Promise<PokedexVersion> {
    const { store, loaded, queue, sync } = this.#parts;
    const willDo = (version: PokedexVersion): boolean =>
      version.revision >= minRevision && version.trainerId === (trainerId ?? version.trainerId);

    const known = loaded.get(handle);
    if (known && willDo(known)) return sync.isDoubtful(handle) ? this.#recheck(known) : known;
    return queue.run(handle, async () => {
      const version = await loaded.load(store, handle);
      return willDo(version)
        ? version
        : requireTrainer(await loaded.catchUp(store, version), trainerId);
    });
  }

  /** Whoever was left in doubt and looks must see the change if it landed, or they would repeat it. */
  async #recheck(known: PokedexVersion): Promise<PokedexVersion> {
    const { store, loaded, queue } = this.#parts;
    try {
      const latest = await queue.run(known.handle, async () =>
        loaded.catchUp(store, await loaded.load(store, known.handle)),
      );
      return latest.trainerId === known.trainerId || !known.isStored ? latest : known;
    } catch (error) {
      if (isUnavailable(error)) return known;
      throw error;
    }
  }

  change<Name extends CommandName>(
    handle: string,
    name: Name,
    input: InputOf<Name>,
    options?: ChangeOptions,
  ): Promise<Outcome<ResultOf<Name>>> {
    return this.#writePath.run(handle, domainCommand(name, input), options);
  }

  async importFile(
    handle: string,
    request: ImportRequest,
    options?: ChangeOptions,
  ): Promise<Outcome<ImportReport>> {
    return this.#writePath.run(handle, importCommand(request), options);
  }

  undo(
    handle: string,
    revision?: number | null,
    options?: ChangeOptions,
  ): Promise<Outcome<Undone>> {
    return this.#writePath.run(handle, undo(revision), options);
  }

  powerOff(handle: string, options?: ChangeOptions): Promise<Outcome<PoweredOff>> {
    return this.#writePath.run(handle, powerOff(this.#parts), options);
  }

  powerOn(
    handle: string,
    input: PowerOnOptions,
    options?: ChangeOptions,
  ): Promise<Outcome<PoweredOn>> {
    return this.#writePath.run(handle, powerOn(this.#parts, input), options);
  }

  /** The log is not kept in memory, so this one read asks the database. */
  activity(
    { trainerId, revision }: PokedexVersion,
    before: number | undefined,
    take: number,
  ): Promise<LoggedActivity[]> {
    const upTo = Math.min(revision, (before ?? Infinity) - 1);
    return this.#parts.store.activity(trainerId, { upTo, take });
  }

  /** Without `after`, the changes that follow this version. */
  subscribe(version: PokedexVersion, after?: number): Feed {
    return new Feed(this.#parts.store, this.#parts.sync, version, after);
  }

  stats(): ServiceStats {
    const { loaded, sync } = this.#parts;
    const { commits, conflicts } = this.#writePath;
    return {
      loadedPokedexes: loaded.count,
      loadedBytes: loaded.bytes,
      hydrations: loaded.hydrations,
      commits,
      conflicts,
      subscriptions: sync.watcherCount,
    };
  }

  isReady(): Promise<boolean> {
    return this.#parts.store.ping().then(
      () => true,
      () => false,
    );
  }

  /** Lets the changes under way finish. */
  async close(): Promise<void> {
    await this.#parts.sync.close();
    await this.#parts.queue.idle();
    await this.#parts.store.close();
  }
}
