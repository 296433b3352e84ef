import {
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  type OperationTypeNode,
  validate,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { shorten } from '../format-error.js';
import { HttpError } from '../http/http-error.js';
import type { CostPlan } from './cost.js';
import { dropLocations, isTooLongToLocate } from './drop-locations.js';
import { outlineOperations } from './outline.js';
import { parseWithinLimits } from './parse-within-limits.js';
import { planCost } from './plan-cost.js';
import { MEGABYTE } from './request-limits.js';

export interface Operation {
  readonly name: string | undefined;
  readonly type: OperationTypeNode;
  readonly plan: CostPlan;
}

/** All that follows from a query's text alone. */
export interface ValidQuery {
  readonly document: DocumentNode;
  readonly operations: readonly Operation[];
}

export interface InvalidQuery {
  readonly code: 'GRAPHQL_PARSE_FAILED' | 'GRAPHQL_VALIDATION_FAILED';
  readonly errors: readonly GraphQLError[];
}

export const VALIDATION_OPTIONS = { maxErrors: 20 } as const;

const CACHE_BYTES = 32 * MEGABYTE;
/** A longer text holds a file, and will not come again. */
const LONGEST_CACHED = 100_000;
const BYTES_PER_TOKEN = 400;
const BYTES_PER_STEP = 300;

function stepsIn(plan: CostPlan): number {
  return plan.reduce((sum, { steps }) => sum + 1 + stepsIn(steps), 0);
}

function bytesOf({ document, operations }: ValidQuery, text: string): number {
  let bytes = 4 * text.length;
  for (let token = document.loc?.startToken.next; token; token = token.next) {
    bytes += BYTES_PER_TOKEN;
  }
  return operations.reduce((sum, { plan }) => sum + BYTES_PER_STEP * stepsIn(plan), bytes);
}

/** Parses, limits and validates each query text once. */
export class QueryCache {
  private readonly known = new LRUCache<string, ValidQuery>({
    maxSize: CACHE_BYTES,
    sizeCalculation: bytesOf,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  /** Throws LIMIT_EXCEEDED, and the first error of a query that is too long to locate errors in. */
  read(text: string): ValidQuery | InvalidQuery {
    if (text.length > LONGEST_CACHED) return this.examine(text);
    const known = this.known.get(text);
    if (known) return known;
    const query = this.examine(text);
    if ('document' in query) this.known.set(text, query);
    return query;
  }

  private examine(text: string): ValidQuery | InvalidQuery {
    let document: DocumentNode;
    try {
      document = parseWithinLimits(text);
    } catch (error) {
      if (!(error instanceof GraphQLError)) throw error;
      return { code: 'GRAPHQL_PARSE_FAILED', errors: [error] };
    }
    const outlines = outlineOperations(document);
    const isLong = isTooLongToLocate(text);
    if (isLong) dropLocations(document);
    const errors = validate(this.schema, document, undefined, VALIDATION_OPTIONS);
    if (isLong && errors[0]) {
      // Not left to Apollo, which would locate it.
      throw new HttpError(400, 'GRAPHQL_VALIDATION_FAILED', shorten(errors[0].message));
    }
    if (errors.length > 0) return { code: 'GRAPHQL_VALIDATION_FAILED', errors };
    const operations = Array.from(outlines, ([node, outline]) => ({
      name: node.name?.value,
      type: node.operation,
      plan: planCost(this.schema, node, outline),
    }));
    return { document, operations };
  }
}

/** The operation that GraphQL will run. Undefined if the name picks none. */
export function pickOperation({ operations }: ValidQuery, name: unknown): Operation | undefined {
  if (typeof name === 'string') return operations.find((operation) => operation.name === name);
  return operations.length === 1 ? operations[0] : undefined;
}
