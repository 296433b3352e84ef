import { PokedexError } from '../../domain/errors.js';
import { figure } from '../../domain/limits.js';
import type { Pausable } from '../../domain/pausable.js';
import { memoryBudget } from '../../service/memory-budget.js';
import { type AnswerLimits, COSTS, FILE_LIMITS, MEGABYTE } from '../limits/request-limits.js';
import { isSliceOver, longTurns, shortTurns } from './turns.js';

/** An answer that has run for this long takes turns with the other long ones. */
const LONG_MILLISECONDS = 10;
/** Those that hold more share one lane, so that the heap has one growing and not many. */
const LARGE_HEAP_BYTES = 4 * MEGABYTE;
const LONGEST_WAIT_MILLISECONDS = 5_000;
/** What graphql-js keeps of each, until the answer is written. */
const HEAP_BYTES = { value: 30, object: 250, character: 1 };

/**
 * Counts one answer as it is made, pauses it when others are due, and stops it at its limits.
 * graphql-js cannot be cancelled, so a stopped answer is one that is paused and never resumed.
 */
export class AnswerBudget {
  cost = 0;
  /** Of its JSON, at one for each character, and without its files. */
  bytes = 0;
  fileBytes = 0;
  /** Its own running time, without what it has waited. */
  milliseconds = 0;

  readonly #memory = memoryBudget.work.open();
  #reservedBytes = 0;
  #unreservedBytes = 0;
  #clock: number | undefined;
  #cpuWhenLong: NodeJS.CpuUsage | undefined;
  #lane: string | undefined;
  #isPaused = false;
  #isClosed = false;
  #isResuming = false;
  /** Nothing else of the answer runs until this has settled. */
  #awaited: Promise<unknown> | undefined;
  /** The fields of the latest pause, and a stack of the earlier ones, so all resume depth first. */
  #justPaused: (() => void)[] = [];
  #paused: (() => void)[] = [];
  #reject: ((refusal: unknown) => void) | undefined;

  constructor(
    readonly limits: AnswerLimits,
    private readonly share: string,
  ) {}

  get isLong(): boolean {
    return this.milliseconds > LONG_MILLISECONDS;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Rejects as soon as the answer is refused. Call `close` afterwards. */
  guard<Result>(execute: () => Result | Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      Promise.resolve(execute()).then(resolve, reject);
    });
  }

  close(): void {
    this.#isClosed = this.#isPaused = true;
    this.#justPaused = [];
    this.#paused = [];
    this.#memory.release();
  }

  refuse(refusal: unknown): void {
    this.#reject?.(refusal);
    this.close();
  }

  countValues(values: number, bytes: number): void {
    this.#unreservedBytes += values * HEAP_BYTES.value + bytes * HEAP_BYTES.character;
    this.bytes += bytes;
    if (this.bytes > this.limits.bytes) this.refuse(this.tooManyBytes());
    this.countWork(values);
  }

  countObject(): void {
    this.#unreservedBytes += HEAP_BYTES.object;
  }

  countFile(text: string): void {
    this.fileBytes += text.length;
    if (!this.#isClosed) this.#memory.hold({}, 2 * text.length);
  }

  countWork(cost: number): void {
    this.cost += cost;
    if (this.cost <= this.limits.cost || this.#isClosed) return;
    const { cost: limit } = this.limits;
    this.refuse(this.#past(`cost at most ${figure(limit)}, about the number of its values`, limit));
  }

  /** Call it before a file is made. The first may have any size. */
  checkRoomForFile(): void {
    const limit = FILE_LIMITS.earlierBytes;
    if (this.fileBytes < limit) return;
    this.refuse(this.#past(`hold at most ${limit / MEGABYTE} MB of files before its last`, limit));
  }

  tooManyBytes(): PokedexError {
    const { bytes } = this.limits;
    return this.#past(`be at most ${bytes / MEGABYTE} MB, exports apart`, bytes);
  }

  /** Undefined if the answer may go on at once. */
  pause(): Promise<void> | undefined {
    if (!this.#isPaused) this.#isPaused = this.#mustPause() || this.#reserve();
    if (!this.#isPaused) return undefined;
    const resumed = new Promise<void>((resolve) => this.#justPaused.push(resolve));
    if (!this.#isResuming) void this.#resumeAll();
    return resumed;
  }

  /** Holds the rest back meanwhile, so that aliases cannot start many such things at once. */
  waitFor<Result>(pending: Promise<Result>): Promise<Result> {
    this.#isPaused = true;
    const settled = pending.finally(() => {
      this.#awaited = undefined;
      this.#goOn();
    });
    this.#awaited = settled.catch(() => undefined);
    return settled;
  }

  /** For a resolver that goes through many items. Each step is counted. */
  run<Result>(work: Pausable<Result>): Result | Promise<Result> {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      this.countWork(COSTS.step);
      if (this.#mustPause()) return this.#turn().then(() => this.run(work));
    }
  }

  /** For writing the answer out, which is not counted again. */
  async finish<Result>(work: Pausable<Result>): Promise<Result> {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      if (isSliceOver()) await longTurns.next(this.#laneNow(), true);
    }
  }

  #past(allowed: string, limit: number): PokedexError {
    const message = `${this.limits.name} may ${allowed}, but this one went past that. Ask for smaller pages, fewer lists within lists or fewer aliases, or split it.`;
    return new PokedexError('LIMIT_EXCEEDED', message, { limit, cost: Math.ceil(this.cost) });
  }

  #mustPause(): boolean {
    const now = performance.now();
    this.milliseconds += now - (this.#clock ?? now);
    this.#clock = now;
    const { seconds } = this.limits;
    if (this.isLong && !this.#isClosed && this.#hasRunFor(seconds)) {
      this.refuse(this.#past(`take at most ${seconds} s of work`, seconds));
    }
    return this.#isClosed || isSliceOver(now);
  }

  /** On a busy or throttled machine the clock runs on without us, so the CPU time must agree. */
  #hasRunFor(seconds: number): boolean {
    this.#cpuWhenLong ??= process.cpuUsage();
    if (this.milliseconds <= 1000 * seconds) return false;
    const { user, system } = process.cpuUsage(this.#cpuWhenLong);
    return user + system > 1e6 * seconds;
  }

  /** True if it has to wait for the memory. */
  #reserve(): boolean {
    const bytes = this.#unreservedBytes;
    if (bytes < MEGABYTE) return false;
    this.#unreservedBytes = 0;
    this.#reservedBytes += bytes;
    const granted = this.#memory.add(bytes, 'This answer');
    void this.waitFor(granted.catch((refusal: unknown) => this.refuse(refusal)));
    return true;
  }

  #goOn(): void {
    this.#clock = performance.now();
    this.#isPaused = this.#isClosed;
  }

  #laneNow(): string {
    if (this.#reservedBytes > LARGE_HEAP_BYTES) return 'any large';
    return this.isLong ? `long ${this.share}` : this.share;
  }

  /** Never resolves once the answer is closed. */
  async #turn(): Promise<void> {
    const lane = this.#laneNow();
    const isShort = lane === this.share;
    const isResuming = lane === this.#lane;
    const asked = performance.now();
    this.#lane = lane;
    if (!this.#isClosed) await (isShort ? shortTurns : longTurns).next(lane, isResuming);
    this.#clock = performance.now();
    if (!isShort && !isResuming && this.#clock - asked > LONGEST_WAIT_MILLISECONDS) {
      const message = 'Other large answers are still being made. Try again in 1 s.';
      this.refuse(new PokedexError('UNAVAILABLE', message, { retryAfter: 1 }));
    }
    if (this.#isClosed) await new Promise(() => undefined);
  }

  async #resumeAll(): Promise<void> {
    this.#isResuming = true;
    while (this.#justPaused.length + this.#paused.length > 0) {
      await this.#turn();
      if (this.#awaited) {
        await this.#awaited;
        continue;
      }
      for (let resume; (resume = this.#justPaused.pop());) this.#paused.push(resume);
      this.#goOn();
      this.#paused.pop()?.();
    }
    this.#isResuming = false;
  }
}
