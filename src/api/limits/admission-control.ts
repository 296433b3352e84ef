import { LRUCache } from 'lru-cache';
import { PokedexError } from '../../domain/errors.js';
import { figure } from '../../domain/limits.js';
import type { PokedexService } from '../../service/pokedex-service.js';
import { type Caller, type Credentials, identifyCaller } from '../access.js';
import type { Context } from '../context.js';
import { costOf, type Variables } from './cost.js';
import type { Operation } from './query-cache.js';
import { RateLimiter } from './rate-limiter.js';
import { REQUEST_LIMITS } from './request-limits.js';

export interface Admitted {
  readonly caller: Caller;
  /** The key under which the request counts towards the rate limit. */
  readonly account: string;
}

interface CostInput {
  readonly operation: Operation;
  readonly variables: Variables;
  readonly context: Context;
  readonly requestBytes: number;
}

const MAX_VERIFIED_TOKENS = 50_000;

function accountOf({ role, handle }: Caller, address: string): string {
  // A bot acts for many trainers with the admin token, and one of them must not use up the others'.
  return role === 'ADMIN' || role === 'TRAINER' ? `${role} ${handle}` : address;
}

/** Authentication, the rate limit and the cost limit, for every operation over HTTP or a socket. */
export class AdmissionControl {
  private readonly requests: RateLimiter;
  private readonly failures: RateLimiter;
  /** These are still accepted from an address that is throttled for sending wrong tokens. */
  private readonly verifiedTokens = new LRUCache<string, true>({
    maxSize: MAX_VERIFIED_TOKENS,
    sizeCalculation: () => 1,
  });

  constructor(
    private readonly adminToken: string | undefined,
    rateLimit: number,
  ) {
    this.requests = new RateLimiter(rateLimit, 'requests');
    this.failures = new RateLimiter(rateLimit, 'requests with wrong credentials');
  }

  /** Does not count as a request. */
  identify(service: PokedexService, credentials: Credentials): Promise<Caller> {
    return identifyCaller(service, this.adminToken, credentials);
  }

  async admit(
    service: PokedexService,
    credentials: Credentials,
    address: string,
  ): Promise<Admitted> {
    const { authorization } = credentials;
    const isNew = authorization !== undefined && !this.verifiedTokens.get(authorization);
    // Throttle before the look-up, which queries the database and would confirm a right guess.
    if (isNew) this.failures.check(address);
    let caller: Caller;
    try {
      caller = await this.identify(service, credentials);
    } catch (error) {
      if (!(error instanceof PokedexError) || error.code === 'UNAVAILABLE') throw error;
      if (error.code === 'UNAUTHENTICATED') this.verifiedTokens.delete(authorization ?? '');
      this.failures.take(address);
      throw error;
    }
    if (isNew && (caller.role === 'ADMIN' || caller.role === 'TRAINER')) {
      this.verifiedTokens.set(authorization, true);
    }
    const admitted = { caller, account: accountOf(caller, address) };
    this.countRequest(admitted);
    return admitted;
  }

  countRequest({ account }: Admitted): void {
    this.requests.take(account);
  }

  /** Refuses an operation that costs too much, and counts a costly one as several requests. */
  chargeCost({ caller, account }: Admitted, input: CostInput): void {
    const { operation, variables, context, requestBytes } = input;
    const { pokedex } = context.view ?? context.service.blank;
    const scale = { pokemon: pokedex.pokemon.size, species: pokedex.species.size, requestBytes };
    const cost = Math.ceil(costOf(operation.plan, variables, scale));
    const isVisitor = caller.role === 'VISITOR';
    const limit = isVisitor ? REQUEST_LIMITS.visitorCost : REQUEST_LIMITS.cost;
    if (cost > limit) {
      const message = `A query${isVisitor ? ' without a token' : ''} may cost at most ${figure(limit)}, about the number of values in its answer, but this one costs ${figure(cost)}. Ask for smaller pages or fewer lists within lists, or split it.`;
      throw new PokedexError('LIMIT_EXCEEDED', message, { limit, cost });
    }
    this.requests.charge(account, Math.floor(cost / REQUEST_LIMITS.costPerRequest));
  }
}
