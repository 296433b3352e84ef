import { LRUCache } from 'lru-cache';
import { figure } from '../../domain/limits.js';
import { HttpError } from '../http/http-error.js';

const MAX_TRACKED_CALLERS = 50_000;

/** A leaky bucket for each key, kept as the time at which it will have drained. */
export class RateLimiter {
  private readonly drainedAt = new LRUCache<string, number>({
    maxSize: MAX_TRACKED_CALLERS,
    sizeCalculation: () => 1,
  });

  /** 0 is no limit. */
  constructor(
    private readonly perSecond: number,
    private readonly what: string,
    /** How many seconds' allowance may be spent at once. */
    private readonly burstSeconds = 2,
  ) {}

  /** How long until the key has room for one more, in whole seconds. */
  secondsToWait(key: string): number {
    if (this.perSecond === 0) return 0;
    const backlog = (this.drainedAt.get(key) ?? 0) - performance.now() / 1000;
    return Math.max(0, Math.ceil(backlog + 1 / this.perSecond - this.burstSeconds));
  }

  /** Throws 429 if the key has no room for one more. */
  check(key: string): void {
    const retryAfter = this.secondsToWait(key);
    if (retryAfter === 0) return;
    const message = `A caller may make ${figure(this.perSecond)} ${this.what} a second, but this one made more. Try again in ${retryAfter} s.`;
    const headers = { 'retry-after': String(retryAfter) };
    throw new HttpError(429, 'LIMIT_EXCEEDED', message, headers, { retryAfter });
  }

  /** May overfill the bucket, and the key's next request then waits for longer. */
  charge(key: string, requests: number): void {
    if (this.perSecond === 0 || requests === 0) return;
    const from = Math.max(this.drainedAt.get(key) ?? 0, performance.now() / 1000);
    this.drainedAt.set(key, from + requests / this.perSecond);
  }

  take(key: string): void {
    this.check(key);
    this.charge(key, 1);
  }
}
