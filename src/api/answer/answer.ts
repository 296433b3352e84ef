import {
  type FormattedExecutionResult,
  type GraphQLResolveInfo,
  isNonNullType,
  responsePathAsArray,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { PokedexError } from '../../domain/errors.js';
import { type AnswerLimits, FILE_LIMITS, KILOBYTE } from '../limits/request-limits.js';
import { AnswerBudget } from './answer-budget.js';
import { ChunkedText, jsonPieces } from './json-pieces.js';

const WRITTEN_AT_ONCE_BYTES = 128 * KILOBYTE;
const LONGEST_ESCAPE = 6;
/** A paused list begins all its objects before it runs any, and so before it has taken long. */
const FEW_OBJECTS = 100;

/** A variable that is null where its place takes no null. */
function misplacedNull(info: GraphQLResolveInfo): string | undefined {
  const { schema, operation, fragments, variableValues } = info;
  if (!Object.values(variableValues).includes(null)) return undefined;
  const types = new TypeInfo(schema);
  let found: string | undefined;
  const visitor = visitWithTypeInfo(types, {
    Variable({ name: { value: name } }) {
      if (variableValues[name] === null && isNonNullType(types.getInputType())) found = name;
    },
  });
  for (const node of [operation, ...Object.values(fragments)]) visit(node, visitor);
  return found;
}

/** One answer that graphql-js makes: a query's, a mutation's, or one event of a subscription. */
export class Answer {
  readonly budget: AnswerBudget;
  /** The mutations that have run to their end, by alias or name. */
  readonly saved: string[] = [];
  readonly #began = performance.now();
  readonly #chunks = new Map<string | number, string[]>();
  #path: GraphQLResolveInfo['path'] | undefined;
  #objects = 0;
  #hasCheckedNulls = false;

  constructor(limits: AnswerLimits, share: string) {
    this.budget = new AnswerBudget(limits, share);
  }

  /** False if the answer is refused instead. */
  mayStart({ path }: GraphQLResolveInfo, isFile: boolean): boolean {
    this.#path = path;
    if (isFile) this.budget.checkRoomForFile();
    const limit = FILE_LIMITS.startSeconds;
    if (!path.prev && performance.now() - this.#began > 1000 * limit) {
      const message = `A request starts no further field at its top after ${limit} s, but this one took longer. Split it.`;
      this.budget.refuse(new PokedexError('LIMIT_EXCEEDED', message, { limit }));
    }
    return !this.budget.isClosed;
  }

  beginObject(info: GraphQLResolveInfo): void {
    this.budget.countObject();
    const isSmall = ++this.#objects <= FEW_OBJECTS && !this.budget.isLong;
    if (this.#hasCheckedNulls || isSmall) return;
    this.#hasCheckedNulls = true;
    // Such a null fails a field before its resolver, where the errors cannot be counted.
    const name = misplacedNull(info);
    if (name === undefined) return;
    const message = `Variable "$${name}" must not be null where it is used, but is.`;
    this.budget.refuse(new PokedexError('BAD_USER_INPUT', message));
  }

  /** For a field at the top. What its resolver puts here is written in place of its text. */
  chunksOf({ path }: GraphQLResolveInfo): string[] {
    const chunks: string[] = [];
    this.#chunks.set(path.key, chunks);
    return chunks;
  }

  /** The body of the response: a large one in pieces, written while others are answered. */
  write(result: FormattedExecutionResult): string | Promise<Buffer[]> {
    const { budget } = this;
    if (budget.bytes + budget.fileBytes <= WRITTEN_AT_ONCE_BYTES) {
      return `${JSON.stringify(result)}\n`;
    }
    for (const [key, chunks] of this.#chunks) {
      if (result.data?.[key]) result.data[key] = new ChunkedText(chunks);
    }
    // Escapes and UTF-8 make it longer than was counted.
    const most = budget.limits.bytes + LONGEST_ESCAPE * budget.fileBytes;
    return budget.finish(jsonPieces(result, most, () => budget.tooManyBytes()));
  }

  /** In place of the payload of changes that were saved. It never invites a retry. */
  cutShort({ message, details }: PokedexError, revision?: number): FormattedExecutionResult {
    const { saved } = this;
    const error = {
      message: `What this request changed was saved, but its answer was cut. ${message.replace(/ Try again.*/, '')}`,
      path: responsePathAsArray(this.#path),
      extensions: { ...details, retryAfter: undefined, saved, revision, code: 'LIMIT_EXCEEDED' },
    };
    return { errors: [error], data: null };
  }
}
