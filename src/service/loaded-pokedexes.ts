import { LRUCache } from 'lru-cache';
import { applyAll } from '../domain/apply.js';
import type { NationalDex } from '../domain/national-dex.js';
import { hydrate, type Pokedex } from '../domain/pokedex.js';
import type { Contents } from '../store/load.js';
import type { Reader } from '../store/reader.js';
import type { KnownHead } from '../store/store.js';
import { blankVersion, unloadedIfOff, type PokedexVersion } from './pokedex-version.js';
import { withPauses } from './with-pauses.js';

/** However small they are, each is one more to poll for. */
const MOST_LOADED = 50_000;

/**
 * Of V8's heap, with the tree nodes and without the text. A third of a Pokémon's share is for the
 * index of nicknames, which any look-up may build. The `community` benchmark checks the sum.
 */
const BYTES = { pokedex: 3_000, species: 800, pokemon: 660, historyEntry: 280, character: 2 };

function footprintOf({ species, pokemon, history, textLength }: Pokedex): number {
  return (
    BYTES.pokedex +
    BYTES.species * species.size +
    BYTES.pokemon * pokemon.size +
    BYTES.historyEntry * (history.SIGHTINGS.size + history.CAPTURES.size) +
    BYTES.character * textLength
  );
}

/**
 * The committed Pokédexes that are in memory; the least recently used make way. Call the async
 * methods only in the trainer's turn of the queue, so that an older version never replaces a newer.
 */
export class LoadedPokedexes {
  hydrations = 0;
  readonly #versions: LRUCache<string, PokedexVersion>;

  constructor(
    private readonly catalog: NationalDex,
    mostBytes: number,
  ) {
    this.#versions = new LRUCache({
      max: MOST_LOADED,
      maxSize: mostBytes,
      // One that is larger than the bound is kept alone, rather than loaded again for each request.
      sizeCalculation: ({ pokedex }) => Math.min(footprintOf(pokedex), mostBytes),
    });
  }

  get count(): number {
    return this.#versions.size;
  }

  get bytes(): number {
    return this.#versions.calculatedSize;
  }

  get(handle: string): PokedexVersion | undefined {
    return this.#versions.get(handle);
  }

  /** Does not count as a use. */
  peek(handle: string): PokedexVersion | undefined {
    return this.#versions.peek(handle);
  }

  heads(): KnownHead[] {
    return Array.from(this.#versions.values(), ({ handle, isStored, trainerId, revision }) => ({
      handle,
      id: isStored ? trainerId : null,
      revision,
    }));
  }

  keep(version: PokedexVersion): PokedexVersion {
    this.#versions.set(version.handle, version);
    return version;
  }

  forget(handle: string): void {
    this.#versions.delete(handle);
  }

  async load(reader: Reader, handle: string): Promise<PokedexVersion> {
    return this.get(handle) ?? this.keep(await this.hydrate(reader, handle, 'IF_ON'));
  }

  /** Reads the database and keeps nothing. */
  async hydrate(reader: Reader, handle: string, contents: Contents): Promise<PokedexVersion> {
    const stored = await reader.load(handle, contents);
    this.hydrations++;
    if (!stored) return blankVersion(this.catalog, handle);
    const { id: trainerId, revision, records } = stored;
    const pokedex = await withPauses(hydrate(this.catalog, records));
    return { trainerId, handle, isStored: true, revision, pokedex };
  }

  /** The latest version in the database. It is `known` itself if nothing has moved. */
  async catchUp(reader: Reader, known: PokedexVersion): Promise<PokedexVersion> {
    const head = await reader.head(known.handle);
    const isSameTrainer = head?.id === known.trainerId;
    if (head ? isSameTrainer && head.revision === known.revision : !known.isStored) return known;

    const canReplay = head && isSameTrainer && known.pokedex.trainer.poweredOn;
    const changes = canReplay && (await reader.changesSince(known.revision, head));
    if (!changes) return this.keep(await this.hydrate(reader, known.handle, 'IF_ON'));
    const pokedex = await withPauses(applyAll(known.pokedex, changes));
    return this.keep(unloadedIfOff({ ...known, isStored: true, revision: head.revision, pokedex }));
  }
}
