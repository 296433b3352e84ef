// A query's selections as a tree, with fragments expanded and fields of one name merged. It is
// built before validation, whose time grows with the square of what is counted here.
import {
  type DocumentNode,
  type ExecutableDefinitionNode,
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { PokedexError } from '../../domain/errors.js';
import { refuseQuery, REQUEST_LIMITS } from './request-limits.js';

/** The selections on one object of the response. */
export interface SelectionTree {
  /** By alias or name. */
  readonly fields: Map<string, SelectedField>;
  readonly fragments: Set<string>;
}

interface SelectedField extends SelectionTree {
  readonly node: FieldNode;
  /** How often the query asks for it, and the length of the arguments in all of those. */
  repeats: number;
  argumentsLength: number;
}

/** Comparing two fields prints their arguments. This many characters take as long as the rest. */
const CHARACTERS_PER_COMPARISON = 10;

function lengthOfArguments({ arguments: given = [] }: FieldNode): number {
  return (given.at(-1)?.loc?.end ?? 0) - (given[0]?.loc?.start ?? 0);
}

class SelectionTreeBuilder {
  readonly reached = new Set<ExecutableDefinitionNode>();
  private readonly open = new Set<FragmentDefinitionNode>();
  private readonly counts = { queryFields: 0, aliases: 0, comparisons: 0 };

  constructor(private readonly fragments: ReadonlyMap<string, FragmentDefinitionNode>) {}

  build({ selectionSet }: ExecutableDefinitionNode): SelectionTree {
    const root: SelectionTree = { fields: new Map(), fragments: new Set() };
    this.addAll(root, selectionSet, 1);
    return root;
  }

  private count(name: keyof typeof this.counts, amount: number, what: string): void {
    this.counts[name] += amount;
    if (this.counts[name] > REQUEST_LIMITS[name]) refuseQuery(REQUEST_LIMITS[name], what);
  }

  private compare(pairs: number): void {
    this.count('comparisons', pairs, 'pairs of repeated fields or of fragments side by side');
  }

  /** Validation goes over a selection once for each inline fragment around it: those are `passes`. */
  private addAll(to: SelectionTree, set: SelectionSetNode, passes: number): void {
    for (const selection of set.selections) {
      this.count('queryFields', 1, 'fields, with its fragments written out');
      if (selection.kind === Kind.FIELD) this.addField(to, selection, passes);
      else if (selection.kind === Kind.FRAGMENT_SPREAD)
        this.spread(to, selection.name.value, passes);
      else this.addAll(to, selection.selectionSet, passes + 1);
    }
  }

  private spread(to: SelectionTree, name: string, passes: number): void {
    const fragment = this.fragments.get(name);
    this.compare(to.fragments.size * passes);
    if (to.fragments.has(name)) return;
    to.fragments.add(name);
    // Validation reports a fragment that is unknown or spreads itself.
    if (!fragment || this.open.has(fragment)) return;
    this.reached.add(fragment);
    this.open.add(fragment);
    this.addAll(to, fragment.selectionSet, passes);
    this.open.delete(fragment);
  }

  private addField(to: SelectionTree, node: FieldNode, passes: number): void {
    const key = (node.alias ?? node.name).value;
    let field = to.fields.get(key);
    if (!field) {
      field = { node, repeats: 0, argumentsLength: 0, fields: new Map(), fragments: new Set() };
      to.fields.set(key, field);
      if (node.alias) this.addAlias(key);
    }
    const length = lengthOfArguments(node);
    const printed = field.argumentsLength + length * field.repeats;
    this.compare((field.repeats + printed / CHARACTERS_PER_COMPARISON) * passes);
    field.repeats += 1;
    field.argumentsLength += length;
    if (node.selectionSet) this.addAll(field, node.selectionSet, passes);
  }

  private addAlias(alias: string): void {
    const { aliasLength } = REQUEST_LIMITS;
    if (alias.length > aliasLength) refuseQuery(aliasLength, 'characters in an alias');
    this.count('aliases', 1, 'aliases');
  }
}

export function fieldsIn({ fields }: SelectionTree): number {
  return [...fields.values()].reduce((sum, field) => sum + 1 + fieldsIn(field), 0);
}

function depthOf({ fields }: SelectionTree): number {
  let deepest = 0;
  for (const field of fields.values()) {
    // Tools ask deep questions about the schema, and GraphQL has a rule of its own for those.
    const below = field.node.name.value.startsWith('__') ? 0 : depthOf(field);
    deepest = Math.max(deepest, 1 + below);
  }
  return deepest;
}

function checkDepth(tree: SelectionTree): SelectionTree {
  const limit = REQUEST_LIMITS.queryDepth;
  const depth = depthOf(tree);
  if (depth <= limit) return tree;
  const message = `A query may be at most ${limit} fields deep, but this one is ${depth}.`;
  throw new PokedexError('LIMIT_EXCEEDED', message, { limit });
}

/** One tree for each operation. The document may be invalid. Throws LIMIT_EXCEEDED. */
export function buildSelectionTrees({
  definitions,
}: DocumentNode): Map<OperationDefinitionNode, SelectionTree> {
  const fragments = definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const operations = definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  const builder = new SelectionTreeBuilder(
    new Map(fragments.map((node) => [node.name.value, node])),
  );
  const trees = new Map(operations.map((node) => [node, checkDepth(builder.build(node))]));
  // An unused fragment is an error, but is validated all the same.
  for (const fragment of fragments) if (!builder.reached.has(fragment)) builder.build(fragment);
  return trees;
}
