import { LRUCache } from 'lru-cache';
import { applyInSteps } from '../domain/apply.js';
import { footprintOf } from '../domain/footprint.js';
import type { NationalDex } from '../domain/national-dex.js';
import { hydrateInSteps } from '../domain/pokedex.js';
import type { Contents } from '../store/load.js';
import type { Reader } from '../store/reader.js';
import type { KnownHead } from '../store/store.js';
import { blankEdition, unloadedIfOff, type Edition } from './edition.js';
import { withPauses } from './with-pauses.js';

/** However small they are, each is one more to poll for. */
const MOST_LOADED = 50_000;

/**
 * The committed Pokédexes that are in memory; the least recently used make way. Call the async
 * methods only in the trainer's turn of the queue, so that an older edition never replaces a newer.
 */
export class LoadedPokedexes {
  hydrations = 0;
  readonly #editions: LRUCache<string, Edition>;

  constructor(
    private readonly catalog: NationalDex,
    mostBytes: number,
  ) {
    this.#editions = new LRUCache({
      max: MOST_LOADED,
      maxSize: mostBytes,
      // One that is larger than the bound is kept alone, rather than loaded again for each request.
      sizeCalculation: ({ pokedex }) => Math.min(footprintOf(pokedex), mostBytes),
    });
  }

  get count(): number {
    return this.#editions.size;
  }

  get bytes(): number {
    return this.#editions.calculatedSize;
  }

  get(handle: string): Edition | undefined {
    return this.#editions.get(handle);
  }

  /** Does not count as a use. */
  peek(handle: string): Edition | undefined {
    return this.#editions.peek(handle);
  }

  heads(): KnownHead[] {
    return Array.from(this.#editions.values(), ({ handle, isStored, trainerId, revision }) => ({
      handle,
      id: isStored ? trainerId : null,
      revision,
    }));
  }

  keep(edition: Edition): Edition {
    this.#editions.set(edition.handle, edition);
    return edition;
  }

  forget(handle: string): void {
    this.#editions.delete(handle);
  }

  async load(reader: Reader, handle: string): Promise<Edition> {
    return this.get(handle) ?? this.keep(await this.hydrate(reader, handle, 'IF_ON'));
  }

  /** Reads the database and keeps nothing. */
  async hydrate(reader: Reader, handle: string, contents: Contents): Promise<Edition> {
    const stored = await reader.load(handle, contents);
    this.hydrations++;
    if (!stored) return blankEdition(this.catalog, handle);
    const { id: trainerId, revision, records } = stored;
    const pokedex = await withPauses(hydrateInSteps(this.catalog, records));
    return { trainerId, handle, isStored: true, revision, pokedex };
  }

  /** The latest edition in the database. It is `known` itself if nothing has moved. */
  async catchUp(reader: Reader, known: Edition): Promise<Edition> {
    const head = await reader.head(known.handle);
    const isSameTrainer = head?.id === known.trainerId;
    if (head ? isSameTrainer && head.revision === known.revision : !known.isStored) return known;

    const canReplay = head && isSameTrainer && known.pokedex.trainer.poweredOn;
    const changes = canReplay && (await reader.changesSince(known.revision, head));
    if (!changes) return this.keep(await this.hydrate(reader, known.handle, 'IF_ON'));
    const pokedex = await withPauses(applyInSteps(known.pokedex, changes));
    return this.keep(unloadedIfOff({ ...known, isStored: true, revision: head.revision, pokedex }));
  }
}
