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
  /** How many it has, with its fragments written out. */
  readonly fields: number;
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

/** With neither, the text is not valid, and Apollo will say why. */
interface LookedUp {
  readonly valid?: ValidQuery;
  /** For a new text that is within the limits: call it once the text has been validated. */
  readonly onceValidated?: () => ValidQuery;
}

export const VALIDATION_OPTIONS = { maxErrors: 20 } as const;

const CACHE_BYTES = 32 * MEGABYTE;
/** A longer text holds a file, and will not come again. */
const LONGEST_CACHED = 100_000;
const BYTES_PER_TOKEN = 400;
/** With what the shortcut compiles for it. */
const BYTES_PER_STEP = 1_000;

function stepsIn(plan: CostPlan): number {
  return plan.reduce((sum, { steps }) => sum + 1 + stepsIn(steps), 0);
}

function bytesOf({ document, operations }: ValidQuery, text: string): number {
  let bytes = 4 * text.length;
  for (let token = document.loc?.startToken.next; token; token = token.next) {
    bytes += BYTES_PER_TOKEN;
  }
  return operations.reduce((sum, { fields }) => sum + BYTES_PER_STEP * fields, bytes);
}

/** Holds each query text to the limits, and remembers those that turn out to be valid. */
export class QueryCache {
  private readonly known = new LRUCache<string, ValidQuery>({
    maxSize: CACHE_BYTES,
    sizeCalculation: bytesOf,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  /** For HTTP, where validation is Apollo's. Throws LIMIT_EXCEEDED. */
  lookUp(text: string): LookedUp {
    const valid = this.recall(text);
    if (valid) return { valid };
    const parsed = this.parse(text);
    if (parsed instanceof GraphQLError) return {};
    if (!isTooLongToLocate(text)) return { onceValidated: parsed.accept };

    // Apollo would locate the errors, which takes far too long in such a text.
    dropLocations(parsed.document);
    const [error] = validate(this.schema, parsed.document, undefined, VALIDATION_OPTIONS);
    if (error) throw new HttpError(400, 'GRAPHQL_VALIDATION_FAILED', shorten(error.message));
    return { valid: parsed.accept() };
  }

  /** For a socket, which Apollo does not serve. Throws LIMIT_EXCEEDED. */
  read(text: string): ValidQuery | InvalidQuery {
    const valid = this.recall(text);
    if (valid) return valid;
    const parsed = this.parse(text);
    if (parsed instanceof GraphQLError) return { code: 'GRAPHQL_PARSE_FAILED', errors: [parsed] };
    if (isTooLongToLocate(text)) dropLocations(parsed.document);
    const errors = validate(this.schema, parsed.document, undefined, VALIDATION_OPTIONS);
    return errors.length > 0 ? { code: 'GRAPHQL_VALIDATION_FAILED', errors } : parsed.accept();
  }

  private recall(text: string): ValidQuery | undefined {
    return text.length > LONGEST_CACHED ? undefined : this.known.get(text);
  }

  private parse(text: string): { document: DocumentNode; accept: () => ValidQuery } | GraphQLError {
    let document: DocumentNode;
    try {
      document = parseWithinLimits(text);
    } catch (error) {
      if (error instanceof GraphQLError) return error;
      throw error;
    }
    const outlines = outlineOperations(document);
    const accept = (): ValidQuery => {
      const operations = Array.from(outlines, ([node, outline]) => {
        const plan = planCost(this.schema, node, outline);
        return { name: node.name?.value, type: node.operation, plan, fields: stepsIn(plan) };
      });
      const query = { document, operations };
      if (text.length <= LONGEST_CACHED) this.known.set(text, query);
      return query;
    };
    return { document, accept };
  }
}

/** The operation that GraphQL will run. Undefined if the name picks none. */
export function pickOperation({ operations }: ValidQuery, name: unknown): Operation | undefined {
  if (typeof name === 'string') return operations.find((operation) => operation.name === name);
  return operations.length === 1 ? operations[0] : undefined;
}
