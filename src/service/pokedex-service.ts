import { isUnavailable } from '../domain/errors.js';
import type { LoggedActivity } from '../domain/activity.js';
import type { Action } from '../domain/changes.js';
import { checkIdempotencyKey } from '../domain/fields.js';
import type { Trade } from '../domain/trade.js';
import type { Accounts } from '../store/accounts.js';
import type { Members } from '../store/members.js';
import type { TradeQuery } from '../store/trades.js';
import type { CatalogUpdater } from './catalog-update/catalog-updater.js';
import type { ChangeOptions, Outcome } from './command.js';
import { COMMANDS, type InputOf, type ResultOf } from './commands.js';
import { blankVersion, requireTrainer, type PokedexVersion } from './pokedex-version.js';
import { Devices } from './devices.js';
import { Feed } from './feed.js';
import { Invites } from './invites.js';
import { ChangePoller } from './change-poller.js';
import { KeyedQueue } from './keyed-queue.js';
import { LoadedPokedexes } from './loaded-pokedexes.js';
import type { Job } from './commit-plan.js';
import { Backups } from './server-backup/backups.js';
import type { ServiceDependencies } from './service-parts.js';
import { SharedJournal } from './shared-journal.js';
import { Sync, type PartsWithSync } from './sync.js';
import { Tokens } from './tokens.js';
import { Trainers } from './trainers.js';
import { WritePath } from './write-path.js';

export type { TrainerKey } from '../store/lock-trainer.js';
export type { Member } from '../store/members.js';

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
  readonly devices: Devices;
  readonly invites: Invites;
  readonly members: Members;
  readonly accounts: Pick<Accounts, 'count' | 'list' | 'sharing'>;
  readonly tokens: Tokens;
  readonly shareKeys: Tokens;
  readonly catalogUpdater: CatalogUpdater;
  readonly backups: Backups;
  /** The catalog, as through an empty Pokédex that is nobody's. */
  readonly blank: PokedexVersion;
  readonly #dependencies: PartsWithSync;
  readonly #writePath: WritePath;
  readonly #journal: SharedJournal;

  constructor(given: ServiceDependencies) {
    const { store, catalog } = given;
    const loaded = new LoadedPokedexes(catalog, given);
    const poller = new ChangePoller(store, given.onError);
    const tokens = (this.tokens = new Tokens('token', store.accounts, poller));
    const shareKeys = (this.shareKeys = new Tokens('shareKey', store.accounts, poller));
    const base = { ...given, loaded, queue: new KeyedQueue(), poller, tokens, shareKeys };
    const dependencies = { ...base, sync: new Sync(base) };
    this.#dependencies = dependencies;
    this.#journal = new SharedJournal(store);
    this.#writePath = new WritePath(dependencies);
    this.trainers = new Trainers(dependencies);
    this.devices = new Devices(dependencies);
    this.invites = new Invites(dependencies);
    this.members = store.members;
    this.accounts = store.accounts;
    this.catalogUpdater = given.catalogUpdater;
    this.backups = new Backups(store.database, given.files.dataDir);
    this.blank = blankVersion(catalog, 'visitor');
  }

  /**
   * Once the trainer is loaded, this does not wait for a change under way. It asks the database only
   * at their first read after a quiet spell or an outage.
   */
  async read(
    handle: string,
    { minRevision = 0, trainerId }: ReadOptions = {},
  ): Promise<PokedexVersion> {
    const { loaded, queue, sync } = this.#dependencies;
    const isAcceptable = (version: PokedexVersion): boolean =>
      version.revision >= minRevision && version.trainerId === (trainerId ?? version.trainerId);

    const known = loaded.get(handle);
    if (known && isAcceptable(known) && (sync.isCurrent(handle) || (await sync.confirm(known)))) {
      return sync.hasUnknownCommit(handle) ? this.#recheck(known) : known;
    }
    return queue.run(handle, async () => {
      const version = loaded.get(handle);
      if (version && isAcceptable(version) && sync.isCurrent(handle)) return version;
      return requireTrainer(await sync.readLatest(handle), trainerId);
    });
  }

  /** After a commit with an unknown outcome, read the database again, or a caller would repeat it. */
  async #recheck(known: PokedexVersion): Promise<PokedexVersion> {
    const { queue, sync } = this.#dependencies;
    try {
      const latest = await queue.run(known.handle, () => sync.readLatest(known.handle));
      return latest.trainerId === known.trainerId || !known.isStored ? latest : known;
    } catch (error) {
      if (isUnavailable(error)) return known;
      throw error;
    }
  }

  change<Name extends Action>(
    handle: string,
    action: Name,
    input: InputOf<Name>,
    options: ChangeOptions = {},
  ): Promise<Outcome<ResultOf<Name>>> {
    return new Promise((answer, reject) => {
      this.#dependencies.poller.markActive();
      checkIdempotencyKey(options.idempotencyKey);
      const command = COMMANDS[action](input, this.#dependencies);
      const resolve = answer as Job['resolve'];
      this.#writePath.submit(handle, { ...options, action, command, resolve, reject });
    });
  }

  /** Like the trades, the log is not kept in memory. */
  activity(
    { trainerId, revision }: PokedexVersion,
    before: number | undefined,
    take: number,
    onlyUndoable = false,
  ): Promise<LoggedActivity[]> {
    const upTo = Math.min(revision, (before ?? Infinity) - 1);
    return this.#dependencies.store.activity(trainerId, { upTo, take, onlyUndoable });
  }

  trades(handle: string, query: TradeQuery): Promise<Trade[]> {
    return this.#dependencies.store.trades(handle, query);
  }

  isOutdated(trade: Trade): Promise<boolean> {
    return this.#dependencies.store.isOutdated(trade);
  }

  /** Without `after`, the changes that follow this version. */
  subscribe(version: PokedexVersion, after?: number): Feed {
    return new Feed(this.#journal, this.#dependencies.sync, version, after);
  }

  stats(): ServiceStats {
    const { loaded, sync } = this.#dependencies;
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

  /** Throws UNAVAILABLE, with the cause, while changes cannot be saved. It is not a caller. */
  requireReady(): Promise<void> {
    return this.#dependencies.store.health.requireReady();
  }

  /** Lets the changes under way finish. */
  async close(): Promise<void> {
    this.#dependencies.poller.close();
    await this.catalogUpdater.close();
    await this.#dependencies.queue.idle();
    await this.#dependencies.store.close();
  }
}
