import {
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  type ValueNode,
} from 'graphql';
import type { Asked, CostPlan, Step } from './cost.js';
import {
  type Estimate,
  HEAVY_ARGUMENTS,
  LIST_SIZES,
  type ListSize,
  MUTATION_WORK,
  UNLISTED_SIZE,
  WORK,
} from './estimates.js';
import type { SelectionTree, SelectedField } from './selection-tree.js';

/** What a field inherits from the one around it. */
interface Surroundings {
  readonly type: GraphQLNamedType | null | undefined;
  /** A connection or a payload passes its size on to the list inside it. */
  readonly size?: ListSize | undefined;
  readonly asked?: Asked | undefined;
  /** The item types of the lists so far. */
  readonly listed: readonly GraphQLNamedType[];
  /** Whether the parents are the items of a list, and so differ from each other. */
  readonly isItem?: boolean;
}

type Field = GraphQLField<unknown, unknown>;

function fieldOf(type: Surroundings['type'], name: string): Field | undefined {
  if (name === '__schema') return SchemaMetaFieldDef;
  if (name === '__type') return TypeMetaFieldDef;
  return isObjectType(type) || isInterfaceType(type) ? type.getFields()[name] : undefined;
}

function workOf(name: string, { node }: SelectedField): Estimate | undefined {
  const heavy = HEAVY_ARGUMENTS[name];
  const isHeavy = !heavy || node.arguments?.some((given) => heavy.includes(given.name.value));
  return isHeavy ? WORK[name] : undefined;
}

function literalSize(value: ValueNode | undefined): number | undefined {
  if (value?.kind === Kind.INT) return Number(value.value);
  if (value?.kind === Kind.LIST) return value.values.length;
  return value?.kind === Kind.OBJECT ? 1 : undefined;
}

function variableSize(value: unknown): number {
  if (typeof value === 'number') return value;
  if (Array.isArray(value)) return value.length;
  return value === null ? Infinity : 1;
}

export function planCost(
  schema: GraphQLSchema,
  operation: OperationDefinitionNode,
  tree: SelectionTree,
): CostPlan {
  function askedIn({ node }: SelectedField, field: Field, name: string): Asked | undefined {
    const argument = field.args.find((candidate) => candidate.name === name);
    if (!argument) return undefined;
    const fallback = typeof argument.defaultValue === 'number' ? argument.defaultValue : Infinity;
    const value = node.arguments?.find((given) => given.name.value === name)?.value;
    if (value?.kind !== Kind.VARIABLE) return () => literalSize(value) ?? fallback;
    const variable = value.name.value;
    const declared = operation.variableDefinitions?.find((d) => d.variable.name.value === variable);
    const ifOmitted = literalSize(declared?.defaultValue) ?? fallback;
    return (variables) =>
      Object.hasOwn(variables, variable) ? variableSize(variables[variable]) : ifOmitted;
  }

  function planField(selected: SelectedField, around: Surroundings): Step {
    const parent = selected.on === undefined ? around.type : schema.getType(selected.on);
    const field = fieldOf(parent, selected.node.name.value);
    if (!field) return { work: 1, inputs: undefined, list: undefined, steps: [] };
    const name = `${parent?.name}.${field.name}`;
    const work =
      workOf(name, selected) ?? (parent === schema.getMutationType() ? MUTATION_WORK : 1);
    const type = getNamedType(field.type);
    const inputs = askedIn(selected, field, 'inputs');
    const asked = askedIn(selected, field, 'first') ?? inputs;
    if (!isListType(getNullableType(field.type))) {
      const steps = planAll(selected, {
        type,
        asked,
        size: LIST_SIZES[name],
        listed: around.listed,
      });
      return { work, inputs, list: undefined, steps };
    }
    const size = LIST_SIZES[name] ?? around.size ?? UNLISTED_SIZE;
    // A query that comes back to a type can circle around the longest list, so the mean is no guide.
    const { most } = size;
    const mayCircle = around.listed.includes(type) && !(size.isTree && around.isItem);
    const list = {
      ...(mayCircle ? { most } : size),
      asked: asked ?? around.asked,
    };
    const steps = planAll(selected, { type, listed: [...around.listed, type], isItem: true });
    return { work, inputs, list, steps };
  }

  function planAll({ fields }: SelectionTree, around: Surroundings): CostPlan {
    return Array.from(fields.values(), (field) => planField(field, around));
  }

  return planAll(tree, { type: schema.getRootType(operation.operation), listed: [] });
}
