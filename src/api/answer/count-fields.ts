// Makes graphql-js report each object and field to the request's `AnswerBudget`.
import {
  defaultFieldResolver,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
} from 'graphql';
import { COSTS } from '../limits/request-limits.js';
import type { Answer } from './answer.js';
import { ownTypesOf } from './own-introspection.js';

/** A tool that only introspects the schema gives no context. */
type AnyContext = { readonly answer?: Answer | undefined } | undefined;
type Field = GraphQLField<unknown, AnyContext>;
type Resolver = GraphQLFieldResolver<unknown, AnyContext>;

/** Their text is a whole Pokédex, and has a limit of its own. */
const FILE_FIELDS = new Set(['Query.exportFile', 'PowerOffPayload.content']);
/** Quotes, a colon and a comma. */
const PUNCTUATION = 4;
const ERROR_BYTES = 1_000;

const ownResolvers = new WeakMap<object, Resolver | undefined>();

/** The field's resolver as it was written, which counts nothing. */
export function ownResolverOf(field: object): Resolver | undefined {
  return ownResolvers.get(field);
}

/** An object's fields count for themselves. */
function bytesOf(value: unknown): number {
  if (typeof value === 'string') return value.length + 2;
  if (!Array.isArray(value)) return 2;
  return value.reduce((sum: number, item) => sum + bytesOf(item) + 1, 2);
}

function countField(field: Field, kind?: 'file' | 'mutation'): void {
  ownResolvers.set(field, field.resolve);
  const resolve: Resolver = field.resolve ?? defaultFieldResolver;

  function counted(answer: Answer, { path }: GraphQLResolveInfo, value: unknown): unknown {
    const key = String(path.key);
    if (kind === 'mutation') answer.saved.push(key);
    const isFile = kind === 'file' && typeof value === 'string';
    if (isFile) answer.budget.countFile(value);
    const values = Array.isArray(value) ? 1 + value.length : 1;
    answer.budget.countValues(values, key.length + PUNCTUATION + (isFile ? 0 : bytesOf(value)));
    return value;
  }

  function failed({ budget }: Answer, error: unknown): never {
    budget.countValues(COSTS.error, ERROR_BYTES);
    throw error;
  }

  function run(answer: Answer, ...call: Parameters<Resolver>): unknown {
    const info = call[3];
    if (!answer.mayStart(info, kind === 'file')) return answer.budget.pause();
    let value: unknown;
    try {
      value = resolve(...call);
    } catch (error) {
      failed(answer, error);
    }
    if (!(value instanceof Promise)) return counted(answer, info, value);
    return answer.budget.waitFor(value).then(
      (result) => {
        counted(answer, info, result);
        answer.budget.countWork(COSTS.wait);
        return result as unknown;
      },
      (error: unknown) => failed(answer, error),
    );
  }

  field.resolve = (source, args, context, info) => {
    const answer = context?.answer;
    if (!answer) return resolve(source, args, context, info);
    const resumed = answer.budget.pause();
    if (!resumed) return run(answer, source, args, context, info);
    return resumed.then(() => run(answer, source, args, context, info));
  };
}

/** graphql-js asks this before an object's fields, so a paused list takes one promise an item. */
function isTypeOf(
  _: unknown,
  context: AnyContext,
  info: GraphQLResolveInfo,
): boolean | Promise<boolean> {
  context?.answer?.beginObject(info);
  return context?.answer?.budget.pause()?.then(() => true) ?? true;
}

export function countFields(schema: GraphQLSchema): GraphQLSchema {
  for (const [type, fields] of ownTypesOf(schema)) {
    type.isTypeOf = isTypeOf;
    for (const field of fields as Field[]) {
      const isMutation = type === schema.getMutationType() && !field.name.startsWith('__');
      if (isMutation) countField(field, 'mutation');
      else countField(field, FILE_FIELDS.has(`${type.name}.${field.name}`) ? 'file' : undefined);
    }
  }
  return schema;
}
