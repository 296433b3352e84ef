import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { apply } from '../domain/apply.js';
import type { NationalDex } from '../domain/national-dex.js';
import { emptyPokedex, hydrate, withoutContents } from '../domain/pokedex.js';
import type { Contents } from '../store/load.js';
import type { Store } from '../store/store.js';
import type { Edition } from './edition.js';

const MOST_LOADED = 10_000;

/**
 * The committed Pokédexes that are in memory. Call its async methods only in the trainer's turn
 * of the queue, so that an older edition never replaces a newer one.
 */
export class LoadedPokedexes {
  readonly #editions = new LRUCache<string, Edition>({ max: MOST_LOADED });

  constructor(
    private readonly store: Store,
    private readonly catalog: NationalDex,
  ) {}

  get(handle: string): Edition | undefined {
    return this.#editions.get(handle);
  }

  /** A Pokédex that is off is kept without its contents. */
  keep(edition: Edition): Edition {
    const { pokedex } = edition;
    const kept = pokedex.trainer.poweredOn
      ? edition
      : { ...edition, pokedex: withoutContents(pokedex) };
    this.#editions.set(kept.handle, kept);
    return kept;
  }

  forget(handle: string): void {
    this.#editions.delete(handle);
  }

  async load(handle: string): Promise<Edition> {
    return this.get(handle) ?? this.keep(await this.hydrate(handle, 'IF_ON'));
  }

  /** Reads the database and keeps nothing. */
  async hydrate(handle: string, contents: Contents): Promise<Edition> {
    const stored = await this.store.load(handle, contents);
    return {
      handle,
      trainerId: stored?.id ?? randomUUID(),
      revision: stored?.revision ?? 0,
      pokedex: stored ? hydrate(this.catalog, stored.records) : emptyPokedex(this.catalog, handle),
    };
  }

  /** The latest edition in the database. It is `known` itself if nothing has moved. */
  async catchUp(known: Edition): Promise<Edition> {
    const head = await this.store.head(known.handle);
    const isSameTrainer = head?.id === known.trainerId;
    if (head ? isSameTrainer && head.revision === known.revision : known.revision === 0)
      return known;

    const canReplay = head && isSameTrainer && known.pokedex.trainer.poweredOn;
    const changes = canReplay && (await this.store.changesSince(known.revision, head));
    return this.keep(
      changes
        ? { ...known, revision: head.revision, pokedex: changes.reduce(apply, known.pokedex) }
        : await this.hydrate(known.handle, 'IF_ON'),
    );
  }
}
