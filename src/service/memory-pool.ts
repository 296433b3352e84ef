import { isUnavailable, PokedexError } from '../domain/errors.js';
import { figure } from '../domain/limits.js';

export const MEGABYTE = 1024 * 1024;

const WAIT_MS = 5_000;
const RETRY_AFTER_SECONDS = 5;
/** A reservation up to this size goes ahead of those that wait, and may overdraw the pool a little. */
const SMALL = 4 * MEGABYTE;
const OVERDRAFT = 16 * MEGABYTE;

/** Memory that one task has been granted. It starts empty. */
export interface Reservation {
  /**
   * Waits its turn for more. Throws UNAVAILABLE with `retryAfter` if that takes too long, and at
   * once LIMIT_EXCEEDED if it can never fit. `what` begins the message, as in "This import".
   */
  add(bytes: number, what: string): Promise<void>;
  /** Like `add`, but false where that would wait. */
  tryAdd(bytes: number, what: string): boolean;
  /** Counts something that is in memory already: once, however many tasks hold it. */
  hold(value: object, bytes: number): void;
  /** Holds one value in place of another. */
  replace(old: object, value: object, bytes: number): void;
  /** Gives back what was added, and goes on holding the rest. */
  releaseAdded(): void;
  /** Gives everything back. It may be called again, and the reservation used again. */
  release(): void;
}

export interface PoolOptions {
  readonly bytes: number;
  readonly waitMs?: number | undefined;
  readonly heapMegabytesFor: (bytes: number) => number;
  readonly onGrowth: () => void;
}

interface Account {
  added: number;
  readonly held: Map<object, number>;
}

interface Waiter {
  readonly account: Account;
  readonly bytes: number;
  readonly settle: (isGranted: boolean) => void;
}

/** Whether the server had no memory to spare, as opposed to no database. */
export function isBusy(error: unknown): boolean {
  return isUnavailable(error) && error.details.retryAfter !== undefined;
}

/** Whether a reservation was refused, for now or for good. */
export function isOutOfMemory(error: unknown): boolean {
  return isBusy(error) || (error instanceof PokedexError && 'heapMegabytes' in error.details);
}

export function busy(what: string): PokedexError {
  const message = `${what} needs memory that other work is using. Try again in ${RETRY_AFTER_SECONDS} seconds.`;
  return new PokedexError('UNAVAILABLE', message, { retryAfter: RETRY_AFTER_SECONDS });
}

/** A number of bytes that tasks reserve, in order of arrival. */
export class MemoryPool {
  #reserved = 0;
  /** Those that have something to give back. */
  readonly #accounts = new Set<Account>();
  readonly #holders = new Map<object, number>();
  readonly #waiting: Waiter[] = [];

  constructor(private readonly options: PoolOptions) {}

  get bytes(): number {
    return this.options.bytes;
  }

  get reservedBytes(): number {
    return this.#reserved;
  }

  isHeld(value: object): boolean {
    return this.#holders.has(value);
  }

  /** The caller must release it. */
  open(): Reservation {
    const account: Account = { added: 0, held: new Map() };
    return {
      add: (bytes, what) => this.#add(account, bytes, what),
      tryAdd: (bytes, what) => this.#tryAdd(account, bytes, what),
      hold: (value, bytes) => this.#hold(account, value, bytes),
      replace: (old, value, bytes) => {
        this.#letGo(account, old);
        this.#hold(account, value, bytes);
      },
      releaseAdded: () => this.#releaseAdded(account),
      release: () => this.#release(account),
    };
  }

  /** Gives the task a reservation for as long as it runs. */
  async run<Result>(task: (memory: Reservation) => Promise<Result>): Promise<Result> {
    const memory = this.open();
    try {
      return await task(memory);
    } finally {
      memory.release();
    }
  }

  /** Throws LIMIT_EXCEEDED, naming the heap that would do, if the whole pool is too small. */
  checkFits(bytes: number, what: string): void {
    if (bytes <= this.bytes) return;
    const heapMegabytes = this.options.heapMegabytesFor(bytes);
    const message = `${what} needs about ${figure(Math.ceil(bytes / MEGABYTE))} MB of memory, but this server has ${figure(Math.floor(this.bytes / MEGABYTE))} MB for it. Start the server with NODE_OPTIONS=--max-old-space-size=${heapMegabytes} or more.`;
    throw new PokedexError('LIMIT_EXCEEDED', message, { heapMegabytes });
  }

  #tryAdd(account: Account, bytes: number, what: string): boolean {
    const isSmall = account.added + bytes <= SMALL;
    const fitsAtOnce = isSmall
      ? this.#reserved + bytes <= this.bytes + OVERDRAFT
      : this.#reserved + bytes <= this.bytes &&
        (this.#waiting.length === 0 || account.added > SMALL);
    if (fitsAtOnce) {
      this.#grant(account, bytes);
      return true;
    }
    const own = [...account.held.values()].reduce((sum, held) => sum + held, account.added);
    this.checkFits(own + bytes, what);
    return false;
  }

  async #add(account: Account, bytes: number, what: string): Promise<void> {
    if (this.#tryAdd(account, bytes, what)) return;
    const isGranted = await new Promise<boolean>((resolve) => {
      const timer = setTimeout(() => {
        waiter.settle(false);
        this.#admit();
      }, this.options.waitMs ?? WAIT_MS);
      const waiter: Waiter = {
        account,
        bytes,
        settle: (outcome) => {
          clearTimeout(timer);
          this.#waiting.splice(this.#waiting.indexOf(waiter), 1);
          resolve(outcome);
        },
      };
      // Work that is under way finishes first, since that frees the most.
      if (account.added > SMALL) this.#waiting.unshift(waiter);
      else this.#waiting.push(waiter);
      this.#admit();
    });
    if (!isGranted) throw busy(what);
  }

  #admit(): void {
    for (let [first] = this.#waiting; first; [first] = this.#waiting) {
      if (this.#reserved + first.bytes > this.bytes) break;
      this.#grant(first.account, first.bytes);
      first.settle(true);
    }
    // If all that hold memory are waiting for more, none would ever get it. The last gives way.
    const stuck = this.#waiting.filter(({ account }) => this.#accounts.has(account));
    if (stuck.length === this.#accounts.size) stuck.at(-1)?.settle(false);
  }

  #grant(account: Account, bytes: number): void {
    account.added += bytes;
    this.#reserved += bytes;
    this.#accounts.add(account);
    this.options.onGrowth();
  }

  #hold(account: Account, value: object, bytes: number): void {
    if (account.held.has(value)) return;
    const holders = this.#holders.get(value) ?? 0;
    if (holders === 0) this.#reserved += bytes;
    this.#holders.set(value, holders + 1);
    account.held.set(value, bytes);
    this.#accounts.add(account);
  }

  #letGo(account: Account, value: object): void {
    const bytes = account.held.get(value);
    if (bytes === undefined) return;
    account.held.delete(value);
    const others = (this.#holders.get(value) ?? 1) - 1;
    if (others > 0) this.#holders.set(value, others);
    else if (this.#holders.delete(value)) this.#reserved -= bytes;
  }

  #release(account: Account): void {
    this.#waiting.find((waiter) => waiter.account === account)?.settle(false);
    for (const value of account.held.keys()) this.#letGo(account, value);
    this.#releaseAdded(account);
  }

  #releaseAdded(account: Account): void {
    this.#reserved -= account.added;
    account.added = 0;
    if (account.held.size === 0) this.#accounts.delete(account);
    this.#admit();
  }
}
