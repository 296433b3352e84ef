import {
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  type OperationTypeNode,
  validate,
  Kind,
  visit,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { abridgeDocument, shorten } from '../abridge.js';
import { HttpError } from '../http/http-error.js';
import { buildSelectionTrees, fieldsIn } from './selection-tree.js';
import { parseWithinLimits } from './parse-within-limits.js';
import { MEGABYTE, REQUEST_LIMITS } from './request-limits.js';

export interface Operation {
  readonly name: string | undefined;
  readonly type: OperationTypeNode;
  /** The number of fields, with fragments expanded. */
  readonly fields: number;
}

/** All that follows from a query's text alone. */
export interface ValidQuery {
  readonly document: DocumentNode;
  readonly operations: readonly Operation[];
}

interface InvalidQuery {
  readonly code: 'GRAPHQL_PARSE_FAILED' | 'GRAPHQL_VALIDATION_FAILED';
  readonly errors: readonly GraphQLError[];
}

/** With neither field set, the text is invalid, and Apollo reports why. */
interface LookUpResult {
  readonly valid?: ValidQuery;
  /** For a new text that is within the limits: call it once the text has been validated. */
  readonly onceValidated?: () => ValidQuery;
}

export const VALIDATION_OPTIONS = { maxErrors: 20 } as const;

const CACHE_BYTES = 32 * MEGABYTE;
/** A longer text holds a file, and will not come again. */
const MAX_CACHED_LENGTH = 100_000;
const MAX_LOCATED_LINES = 2_000;
const BYTES_PER_TOKEN = 400;
/** Includes the code that the shortcut compiles for the field. */
const BYTES_PER_FIELD = 1_000;
/** The shortcut compiles a query for each way that its directives fall, and keeps this many. */
export const MAX_VARIANTS = 16;

/**
 * GraphQL finds the line of each node in an error by reading the query from its start. In a long
 * query, one error about a thousand nodes would take seconds, or hours if it holds a file.
 */
function isTooLongToLocate(text: string): boolean {
  if (text.length <= MAX_LOCATED_LINES) return false;
  if (text.length > REQUEST_LIMITS.queryCharacters) return true;
  return text.split(/\r\n?|\n/, MAX_LOCATED_LINES + 1).length > MAX_LOCATED_LINES;
}

/** The document node keeps its location, since `bytesOf` counts the tokens in it. */
function dropLocations(document: DocumentNode): void {
  visit(document, {
    enter(node) {
      if (node.kind !== Kind.DOCUMENT) Object.assign(node, { loc: undefined });
    },
  });
}

function bytesOf({ document, operations }: ValidQuery, text: string): number {
  let bytes = 4 * text.length;
  for (let token = document.loc?.startToken.next; token; token = token.next) {
    bytes += BYTES_PER_TOKEN;
  }
  const directives = text.split('@', MAX_VARIANTS).length - 1;
  const variants = Math.min(2 ** directives, MAX_VARIANTS);
  return operations.reduce((sum, { fields }) => sum + BYTES_PER_FIELD * fields * variants, bytes);
}

/** Checks each query text against the limits, and caches the valid ones. */
export class QueryCache {
  private readonly cache = new LRUCache<string, ValidQuery>({
    maxSize: CACHE_BYTES,
    sizeCalculation: bytesOf,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  /** For HTTP, where validation is Apollo's. Throws LIMIT_EXCEEDED. */
  lookUp(text: string): LookUpResult {
    const valid = this.getCached(text);
    if (valid) return { valid };
    const parsed = this.parse(text);
    if (parsed instanceof GraphQLError) return {};
    if (!isTooLongToLocate(text)) return { onceValidated: parsed.accept };

    // Apollo would locate the errors, which takes far too long in such a text.
    dropLocations(parsed.document);
    const [error] = validate(
      this.schema,
      abridgeDocument(parsed.document),
      undefined,
      VALIDATION_OPTIONS,
    );
    if (error) throw new HttpError(400, 'GRAPHQL_VALIDATION_FAILED', shorten(error.message));
    return { valid: parsed.accept() };
  }

  /** For a socket, which Apollo does not serve. Throws LIMIT_EXCEEDED. */
  read(text: string): ValidQuery | InvalidQuery {
    const valid = this.getCached(text);
    if (valid) return valid;
    const parsed = this.parse(text);
    if (parsed instanceof GraphQLError) return { code: 'GRAPHQL_PARSE_FAILED', errors: [parsed] };
    if (isTooLongToLocate(text)) dropLocations(parsed.document);
    const errors = validate(this.schema, parsed.document, undefined, VALIDATION_OPTIONS);
    return errors.length > 0 ? { code: 'GRAPHQL_VALIDATION_FAILED', errors } : parsed.accept();
  }

  private getCached(text: string): ValidQuery | undefined {
    return text.length > MAX_CACHED_LENGTH ? undefined : this.cache.get(text);
  }

  private parse(text: string): { document: DocumentNode; accept: () => ValidQuery } | GraphQLError {
    let document: DocumentNode;
    try {
      document = parseWithinLimits(text);
    } catch (error) {
      if (error instanceof GraphQLError) return error;
      throw error;
    }
    const trees = buildSelectionTrees(document);
    const accept = (): ValidQuery => {
      const operations = Array.from(trees, ([node, tree]) => ({
        name: node.name?.value,
        type: node.operation,
        fields: fieldsIn(tree),
      }));
      const query = { document, operations };
      if (text.length <= MAX_CACHED_LENGTH) this.cache.set(text, query);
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
