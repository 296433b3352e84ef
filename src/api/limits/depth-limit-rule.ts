import {
  type ASTVisitor,
  GraphQLError,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
  type ValidationContext,
} from 'graphql';
import { PokedexError } from '../../domain/errors.js';
import { REQUEST_LIMITS } from './request-limits.js';

/** Refuses an operation whose fields, with those of its fragments, nest too deeply. */
export function depthLimitRule(context: ValidationContext): ASTVisitor {
  // Measured once each: fragments that spread each other twice would take exponential time.
  const fragmentDepths = new Map<string, number>();

  function depthOfFragment(name: string): number {
    let depth = fragmentDepths.get(name);
    if (depth === undefined) {
      fragmentDepths.set(name, 0); // Ends a cycle, which another rule reports.
      depth = depthOfSet(context.getFragment(name)?.selectionSet);
      fragmentDepths.set(name, depth);
    }
    return depth;
  }

  function depthOf(selection: SelectionNode): number {
    if (selection.kind === Kind.FRAGMENT_SPREAD) return depthOfFragment(selection.name.value);
    if (selection.kind === Kind.INLINE_FRAGMENT) return depthOfSet(selection.selectionSet);
    // Tools ask deep questions about the schema, and GraphQL has a rule of its own for those.
    if (selection.name.value.startsWith('__')) return 1;
    return 1 + depthOfSet(selection.selectionSet);
  }

  function depthOfSet(set: SelectionSetNode | undefined): number {
    let deepest = 0;
    for (const selection of set?.selections ?? []) deepest = Math.max(deepest, depthOf(selection));
    return deepest;
  }

  return {
    OperationDefinition(operation): void {
      const limit = REQUEST_LIMITS.queryDepth;
      const depth = depthOfSet(operation.selectionSet);
      if (depth <= limit) return;
      const message = `A query may be at most ${limit} fields deep, but this one is ${depth}.`;
      const originalError = new PokedexError('LIMIT_EXCEEDED', message, { limit });
      context.reportError(new GraphQLError(message, { nodes: operation, originalError }));
    },
  };
}
