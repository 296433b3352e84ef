import {
  parse,
  valueFromASTUntyped,
  type OperationDefinitionNode,
  type SelectionNode,
} from '@0no-co/graphql.web';
import { newIdempotencyKey } from './idempotency-key.js';

type Variables = Readonly<Record<string, unknown>>;

/** A document with its variables, and what decides whether it may be sent again. */
export interface Operation {
  readonly query: string;
  readonly variables: Variables | undefined;
  /** One for each change that it makes, undefined for a change with no key. A query has none. */
  readonly keys: readonly (string | undefined)[];
}

function definitionIn(query: string): OperationDefinitionNode | undefined {
  try {
    return parse(query).definitions.find(
      (node): node is OperationDefinitionNode => 'operation' in node && 'selectionSet' in node,
    );
  } catch {
    // The server says what is wrong with it.
    return undefined;
  }
}

function keyOf(selection: SelectionNode, variables: Variables | undefined): string | undefined {
  const given = 'arguments' in selection ? selection.arguments : [];
  const valueOf = (wanted: string): unknown => {
    const argument = given?.find(({ name }) => name.value === wanted);
    return argument && valueFromASTUntyped(argument.value, variables);
  };
  const key =
    valueOf('idempotencyKey') ?? (valueOf('input') as Variables | undefined)?.idempotencyKey;
  return typeof key === 'string' ? key : undefined;
}

export function withKey<Values extends { readonly idempotencyKey?: unknown }>(
  values: Values | undefined,
): Values {
  return { ...values, idempotencyKey: values?.idempotencyKey ?? newIdempotencyKey() } as Values;
}

/** Fills in `$idempotencyKey`, if the document declares it and the caller gave none. */
export function operationOf(query: string, given: Variables | undefined): Operation {
  const definition = definitionIn(query);
  if (!definition) return { query, variables: given, keys: [undefined] };
  if ((definition.operation as string) !== 'mutation') return { query, variables: given, keys: [] };

  const wantsKey = definition.variableDefinitions?.some(
    ({ variable }) => variable.name.value === 'idempotencyKey',
  );
  const variables = wantsKey ? withKey(given) : given;
  const keys = definition.selectionSet.selections
    // Apollo's tools add it everywhere.
    .filter((selection) => !('name' in selection && selection.name.value === '__typename'))
    .map((selection) => keyOf(selection, variables));
  return { query, variables, keys };
}
