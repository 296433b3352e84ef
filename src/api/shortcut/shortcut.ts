// Answers queries that Apollo has already validated and answered, without Apollo. It is asked only
// after access and limits have been checked, and it leaves every error to Apollo.
import { type DocumentNode, type GraphQLSchema, OperationTypeNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Edition } from '../../service/edition.js';
import type { Context } from '../context.js';
import type { Variables } from '../limits/cost.js';
import type { Operation } from '../limits/query-cache.js';
import { KILOBYTE, MEGABYTE } from '../limits/request-limits.js';
import { compile, type Compiled, type Result } from './compile.js';

/** Compiling takes milliseconds, which a query that comes once or twice would not earn back. */
const ANSWERS_BEFORE_COMPILING = 2;
const MOST_COMPILED = 200;
const MOST_FIELDS_COMPILED = 300;
const ANSWER_BYTES = 16 * MEGABYTE;
const LARGEST_KEPT = 512 * KILOBYTE;
const BYTES_PER_ENTRY = 200;

export interface KnownRequest {
  readonly document: DocumentNode;
  readonly operation: Operation;
  readonly variables: Variables;
  readonly context: Context;
}

function textOf({ data, errors }: Result): string | undefined {
  return errors ? undefined : `${JSON.stringify({ data })}\n`;
}

export class Shortcut {
  readonly #timesAnswered = new WeakMap<Operation, number>();
  readonly #compiled = new LRUCache<Operation, Compiled>({ max: MOST_COMPILED });
  readonly #answers = new LRUCache<string, Buffer>({
    maxSize: ANSWER_BYTES,
    maxEntrySize: LARGEST_KEPT,
    sizeCalculation: (answer, key) => answer.length + 2 * key.length + BYTES_PER_ENTRY,
  });
  readonly #serials = new WeakMap<Operation | Edition, number>();
  #lastSerial = 0;

  constructor(private readonly schema: GraphQLSchema) {}

  /** To be told whenever Apollo has answered an operation with no error. */
  learn({ document, operation }: KnownRequest): void {
    if (operation.type !== OperationTypeNode.QUERY || operation.fields > MOST_FIELDS_COMPILED)
      return;
    if (this.#compiled.has(operation)) return;
    const times = (this.#timesAnswered.get(operation) ?? 0) + 1;
    this.#timesAnswered.set(operation, times % ANSWERS_BEFORE_COMPILING);
    if (times < ANSWERS_BEFORE_COMPILING) return;
    this.#compiled.set(operation, compile(this.schema, document, operation.name));
  }

  /** The body of the answer. Undefined if Apollo has to give it. */
  answer({
    operation,
    variables,
    context,
  }: KnownRequest): Buffer | Promise<string | undefined> | undefined {
    const run = this.#compiled.get(operation);
    const edition = context.view;
    if (!run || !edition) return undefined;

    // An edition is one trainer's Pokédex at one revision, and no serial is used twice. So an answer
    // cannot outlive its revision or reach another trainer, even one with the same handle.
    const key = `${this.#serialOf(operation)} ${this.#serialOf(edition)} ${JSON.stringify(variables)}`;
    const kept = this.#answers.get(key);
    if (kept) return kept;

    const result = run(context, variables);
    // A field that waits has asked the database, and its answer is not the edition's alone.
    if (result instanceof Promise) return result.then(textOf);
    const text = result && textOf(result);
    if (text === undefined) return undefined;
    const answer = Buffer.from(text);
    this.#answers.set(key, answer);
    return answer;
  }

  #serialOf(subject: Operation | Edition): number {
    let serial = this.#serials.get(subject);
    if (serial === undefined) this.#serials.set(subject, (serial = ++this.#lastSerial));
    return serial;
  }
}
