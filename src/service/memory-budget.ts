// How the heap is divided. Loaded Pokédexes take what no reservation holds, and make way for one.
import { getHeapStatistics } from 'node:v8';
import { MEGABYTE, MemoryPool } from './memory-pool.js';

/** V8's young generation (48 MB), the program, the catalog, the API's caches and small requests. */
const OUTSIDE_BUDGET = 148 * MEGABYTE;
export const YOUNG_GENERATION = 48 * MEGABYTE;
const SMALLEST_BUDGET = 32 * MEGABYTE;
/** The rest is never reserved, so that heavy work leaves the most recently read trainers loaded. */
const SHARES = { transfers: 0.2, work: 0.75 };
const HEAP_STEP_MEGABYTES = 64;

export class MemoryBudget {
  /**
   * For request bodies and answers. It is apart from `work`, so a request that holds its body never
   * waits for memory that only it, or another like it, could give back.
   */
  readonly transfers: MemoryPool;
  /** For imports, exports, hydration, power cycles and other large changes. */
  readonly work: MemoryPool;
  readonly #bytes: number;
  readonly #caches = new Set<WeakRef<{ shrink(): void }>>();

  constructor(heapBytes: number, waitMs?: number) {
    this.#bytes = Math.max(heapBytes - OUTSIDE_BUDGET, SMALLEST_BUDGET);
    const poolOf = (share: number): MemoryPool =>
      new MemoryPool({
        bytes: this.#bytes * share,
        waitMs,
        heapMegabytesFor: (bytes) => heapMegabytesFor(bytes / share),
        onGrowth: () => this.#shrinkCaches(),
      });
    this.transfers = poolOf(SHARES.transfers);
    this.work = poolOf(SHARES.work);
  }

  /** What is left for loaded Pokédexes that no work holds. */
  get unreservedBytes(): number {
    const left = this.#bytes - this.transfers.reservedBytes - this.work.reservedBytes;
    return Math.max(left, this.#bytes * (1 - SHARES.transfers - SHARES.work));
  }

  /** The cache is told whenever less is left. The budget does not keep it alive. */
  shareWith(cache: { shrink(): void }): void {
    this.#caches.add(new WeakRef(cache));
  }

  #shrinkCaches(): void {
    for (const reference of this.#caches) {
      const cache = reference.deref();
      if (cache) cache.shrink();
      else this.#caches.delete(reference);
    }
  }
}

/** The `--max-old-space-size` that gives a budget of this size. */
function heapMegabytesFor(budgetBytes: number): number {
  const megabytes = (budgetBytes + OUTSIDE_BUDGET - YOUNG_GENERATION) / MEGABYTE;
  return Math.ceil(megabytes / HEAP_STEP_MEGABYTES) * HEAP_STEP_MEGABYTES;
}

/** The heap is the process's, so there is one. */
export const memoryBudget = new MemoryBudget(getHeapStatistics().heap_size_limit);
