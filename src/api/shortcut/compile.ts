import {
  type DocumentNode,
  getOperationAST,
  getVariableValues,
  type GraphQLSchema,
  Kind,
  visit,
} from 'graphql';
import { compileQuery, isCompiledQuery } from 'graphql-jit';
import type { Context } from '../context.js';
import type { Variables } from '../limits/cost.js';

export interface Result {
  readonly data?: unknown;
  readonly errors?: readonly unknown[];
}

/** Undefined when these variables have to go to Apollo. */
export type Compiled = (
  context: Context,
  variables: Variables,
) => Result | Promise<Result> | undefined;

/** The names of the variables that stand inside an object or a list, as in `{ region: $region }`. */
function variablesInLiterals(document: DocumentNode): string[] {
  const names = new Set<string>();
  visit(document, {
    ObjectField({ value }) {
      if (value.kind === Kind.VARIABLE) names.add(value.name.value);
    },
    ListValue({ values }) {
      for (const value of values) if (value.kind === Kind.VARIABLE) names.add(value.name.value);
    },
  });
  return [...names];
}

function hasDirectives(document: DocumentNode): boolean {
  let found = false;
  visit(document, { Directive: () => void (found = true) });
  return found;
}

/**
 * graphql-jit differs from graphql-js in three ways. It takes `[]` for an object, so graphql-js checks
 * the variables first. It takes a variable missing from within a literal for null, and it loses a
 * `@skip` or `@include` on a field that is asked for twice, so such requests are left to Apollo.
 */
export function compile(
  schema: GraphQLSchema,
  document: DocumentNode,
  name: string | undefined,
): Compiled {
  if (hasDirectives(document)) return () => undefined;
  const compiled = compileQuery(schema, document, name);
  if (!isCompiledQuery(compiled)) return () => undefined;
  const definitions = getOperationAST(document, name)?.variableDefinitions ?? [];
  const nested = variablesInLiterals(document);

  return (context, variables) => {
    const { coerced } = getVariableValues(schema, definitions, variables, { maxErrors: 1 });
    if (!coerced || nested.some((variable) => coerced[variable] == null)) return undefined;
    return compiled.query(undefined, context, coerced);
  };
}
