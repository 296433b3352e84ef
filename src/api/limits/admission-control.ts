import { LRUCache } from 'lru-cache';
import { PokedexError } from '../../domain/errors.js';
import type { PokedexService } from '../../service/pokedex-service.js';
import {
  type Access,
  type Caller,
  type Credentials,
  type Entrance,
  identifyCaller,
} from '../access.js';
import { RateLimiter } from './rate-limiter.js';
import { REQUEST_LIMITS } from './request-limits.js';

export interface Admitted {
  readonly caller: Caller;
  /** The key under which the request counts towards the rate limit. */
  readonly account: string;
  /** The key under which it takes turns for time and memory: its trainer's handle, or its address. */
  readonly fairnessKey: string;
}

const MAX_VERIFIED_TOKENS = 50_000;
const WRONG_GUESSES = { atOnce: 20, perSecond: 0.2 };

function accountOf({ role, handle }: Caller, address: string): string {
  // A bot acts for many trainers with the admin token, and one of them must not use up the others'.
  return role === 'ADMIN' || role === 'TRAINER' || role === 'APP_USER'
    ? `${role} ${handle}`
    : address;
}

/** Authentication and the rate limit, for every operation over HTTP or a socket. */
export class AdmissionControl {
  private readonly requests: RateLimiter;
  private readonly failures: RateLimiter;
  private readonly guesses: RateLimiter;
  /** These are still accepted from an address that is throttled for sending wrong tokens. */
  private readonly verifiedTokens = new LRUCache<string, true>({
    maxSize: MAX_VERIFIED_TOKENS,
    sizeCalculation: () => 1,
  });

  constructor(
    private readonly access: Access,
    rateLimit: number,
  ) {
    this.requests = new RateLimiter(rateLimit, 'requests');
    this.failures = new RateLimiter(rateLimit, 'requests with wrong credentials');
    const { atOnce, perSecond } = WRONG_GUESSES;
    this.guesses = new RateLimiter(rateLimit && perSecond, 'wrong guesses', atOnce / perSecond);
  }

  /** Throws unless the credentials still name that caller. It does not count as a request. */
  async confirm(service: PokedexService, credentials: Credentials, caller: Caller): Promise<void> {
    const { role, handle } = await identifyCaller(service, this.access, credentials);
    if (role !== caller.role || handle !== caller.handle)
      throw new PokedexError('UNAUTHENTICATED', 'The session has ended.');
  }

  async admit(
    service: PokedexService,
    credentials: Credentials,
    address: string,
  ): Promise<Admitted> {
    const secret = credentials.shareKey ?? credentials.authorization;
    const isNew = secret !== undefined && !this.verifiedTokens.get(secret);
    // Throttle before the look-up, which queries the database and would confirm a right guess.
    if (isNew) this.failures.check(address);
    let caller: Caller;
    try {
      caller = await identifyCaller(service, this.access, credentials);
    } catch (error) {
      if (!(error instanceof PokedexError) || error.code === 'UNAVAILABLE') throw error;
      if (error.code === 'UNAUTHENTICATED') this.verifiedTokens.delete(secret ?? '');
      this.failures.take(address);
      throw error;
    }
    const sender = caller.viewer ?? caller;
    if (isNew && ['ADMIN', 'TRAINER', 'READER'].includes(sender.role)) {
      this.verifiedTokens.set(secret, true);
    }
    const isStranger = sender.role === 'VISITOR' || sender.role === 'READER';
    const fairnessKey = isStranger ? address : sender.handle;
    const admitted = { caller, account: accountOf(sender, address), fairnessKey };
    this.countRequest(admitted);
    return admitted;
  }

  entranceFor(address: string): Entrance {
    return {
      takesInvites: this.access.authenticate === undefined,
      // One request can hold hundreds of attempts, so each is counted.
      guess: async (attempt) => {
        const retryAfter = this.guesses.secondsToWait(address);
        if (retryAfter > 0) {
          const message = `Too many wrong invites or links came from this address. Try again in ${retryAfter} s.`;
          throw new PokedexError('LIMIT_EXCEEDED', message, { retryAfter });
        }
        const result = await attempt();
        if (result === undefined) this.guesses.charge(address, 1);
        return result;
      },
    };
  }

  countRequest({ account }: Admitted): void {
    this.requests.take(account);
  }

  /** Counts a costly answer as several requests, even if it was refused. */
  charge({ account }: Admitted, cost: number, milliseconds = 0): void {
    const { costPerRequest, millisecondsPerRequest } = REQUEST_LIMITS;
    const requests = Math.max(cost / costPerRequest, milliseconds / millisecondsPerRequest);
    this.requests.charge(account, Math.floor(requests));
  }
}
