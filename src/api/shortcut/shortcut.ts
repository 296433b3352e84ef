// Answers queries that Apollo has already validated and answered, without Apollo. It is asked only
// after access and limits have been checked, and it leaves every error to Apollo.
import { type DocumentNode, type GraphQLSchema, OperationTypeNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { PokedexVersion } from '../../service/pokedex-version.js';
import type { Context } from '../context.js';
import type { Variables } from '../limits/cost.js';
import type { Operation } from '../limits/query-cache.js';
import { KILOBYTE, MEGABYTE } from '../limits/request-limits.js';
import { compile, type Compiled, Unsupported } from './compile.js';
import { Fragments } from './fragments.js';

/** A query that comes only once is not worth compiling. */
const ANSWERS_BEFORE_COMPILING = 2;
const MOST_FIELDS_COMPILED = 300;
const ANSWER_BYTES = 16 * MEGABYTE;
const LARGEST_KEPT = 512 * KILOBYTE;
const MOST_ASKED_ONCE = 2_000;
const BYTES_PER_ENTRY = 200;

export interface KnownRequest {
  readonly document: DocumentNode;
  readonly operation: Operation;
  readonly variables: Variables;
  readonly context: Context;
}

function holdsInfinity(value: unknown): boolean {
  if (typeof value === 'number') return !Number.isFinite(value);
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsInfinity);
}

/** Undefined if the text would not tell them from others: 1e999 is written as null. */
function textOf(variables: Variables): string | undefined {
  const text = JSON.stringify(variables);
  return text.includes('null') && holdsInfinity(variables) ? undefined : text;
}

export class Shortcut {
  readonly #timesAnswered = new WeakMap<Operation, number>();
  /** Weak, so that each goes when the query cache drops its query. Null: only Apollo can run it. */
  readonly #compiled = new WeakMap<Operation, Compiled | null>();
  readonly #answers = new LRUCache<string, Buffer>({
    maxSize: ANSWER_BYTES,
    maxEntrySize: LARGEST_KEPT,
    sizeCalculation: (answer, key) => answer.length + 2 * key.length + BYTES_PER_ENTRY,
  });
  readonly #fragments = new Fragments();
  /** Keeping an answer has its price, so only one that is asked for again is kept. */
  readonly #askedOnce = new Set<string>();
  readonly #serials = new WeakMap<Operation | PokedexVersion, number>();
  #lastSerial = 0;

  constructor(private readonly schema: GraphQLSchema) {}

  /** To be told whenever Apollo has answered an operation with no error. */
  learn({ document, operation }: KnownRequest): void {
    if (operation.type !== OperationTypeNode.QUERY || operation.fields > MOST_FIELDS_COMPILED)
      return;
    if (this.#compiled.has(operation)) return;
    const times = (this.#timesAnswered.get(operation) ?? 0) + 1;
    this.#timesAnswered.set(operation, times);
    if (times < ANSWERS_BEFORE_COMPILING) return;
    const build = (): Compiled => compile(this.schema, document, operation.name, this.#fragments);
    this.#compiled.set(operation, this.#attempt(operation, build) ?? null);
  }

  /** The body of the answer. Undefined if Apollo has to give it. */
  answer({ operation, variables, context }: KnownRequest): Buffer | string | undefined {
    const run = this.#compiled.get(operation);
    const version = context.view;
    const given = run && textOf(variables);
    if (!given || !version) return undefined;

    // An version is one trainer's Pokédex at one revision, and no serial is used twice. So an answer
    // cannot outlive its revision or reach another trainer, even one with the same handle.
    const key = `${this.#serialOf(operation)} ${this.#serialOf(version)} ${given}`;
    const kept = this.#answers.get(key);
    if (kept) return kept;

    const answer = this.#attempt(operation, () => `{"data":${run(context, variables)}}\n`);
    if (this.#askedOnce.size >= MOST_ASKED_ONCE) this.#askedOnce.clear();
    if (!this.#askedOnce.delete(key)) this.#askedOnce.add(key);
    else if (answer) this.#answers.set(key, Buffer.from(answer));
    return answer;
  }

  /** Undefined on any error. A query changes nothing, so Apollo can run it again and report that. */
  #attempt<Result>(operation: Operation, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof Unsupported) this.#compiled.set(operation, null);
      return undefined;
    }
  }

  #serialOf(subject: Operation | PokedexVersion): number {
    let serial = this.#serials.get(subject);
    if (serial === undefined) this.#serials.set(subject, (serial = ++this.#lastSerial));
    return serial;
  }
}
