// The pieces that a compiled query is made of. Each gives the JSON text of one value.
import { type GraphQLLeafType, isEnumType } from 'graphql';
import type { Context, Variables } from '../context.js';
import type { Allowance } from './allowance.js';
import type { JsonCache } from './json-cache.js';

interface Run {
  readonly context: Context;
  readonly variables: Variables;
  readonly allowance: Allowance;
  /** Each field's arguments, worked out when first needed. */
  readonly args: (Variables | undefined)[];
}

export type Write = (value: unknown, run: Run) => string;

export interface Part {
  readonly before: string;
  readonly write: Write;
}

export function leafWriter(type: GraphQLLeafType): Write {
  if (isEnumType(type)) return (value) => `"${String(type.serialize(value))}"`;
  const { serialize } = type;
  return (value) => {
    const serialized = serialize(value);
    return typeof serialized === 'string' ? JSON.stringify(serialized) : String(serialized);
  };
}

export function listWriter(writeItem: Write): Write {
  return (items, run) => {
    let text = '[';
    let separator = '';
    const before = run.allowance.length;
    for (const item of items as Iterable<unknown>) {
      text += separator + writeItem(item, run);
      separator = ',';
      run.allowance.reach(before + text.length);
    }
    return `${text}]`;
  };
}

export function sequenceWriter(parts: readonly Part[], end: string): Write {
  return (source, run) => {
    let text = '';
    for (const { before, write } of parts) text += before + write(source, run);
    return text + end;
  };
}

/** Only for output that depends on the object alone, and not on the request. */
export function cachedWriter(cache: JsonCache, write: Write): Write {
  return (source, run) =>
    cache.get(write, source as object) ?? cache.set(write, source as object, write(source, run));
}
