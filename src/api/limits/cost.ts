// A query's cost is about the number of values in its answer, plus the work of its heavy fields.
// The plan is drawn once for a query text. Adding it up for a request is only arithmetic.
import { LIMITS } from '../../domain/limits.js';
import type { Estimate, ListSize, Scale } from './estimates.js';

export type Variables = Readonly<Record<string, unknown>>;

/** How many items the caller asks for. */
export type Asked = (variables: Variables) => number;

export interface Step {
  readonly work: Estimate;
  /** The work of each item that is asked for. */
  readonly inputs: Asked | undefined;
  readonly list: (ListSize & { readonly asked: Asked | undefined }) | undefined;
  readonly steps: CostPlan;
}

export type CostPlan = readonly Step[];

const WORK_PER_INPUT = 5;

function valueOf(estimate: Estimate, scale: Scale): number {
  return typeof estimate === 'number' ? estimate : estimate(scale);
}

export function costOf(plan: CostPlan, variables: Variables, scale: Scale, parents = 1): number {
  let cost = 0;
  for (const { work, inputs, list, steps } of plan) {
    cost += parents * valueOf(work, scale);
    if (inputs) {
      cost += WORK_PER_INPUT * Math.min(Math.max(0, inputs(variables)), LIMITS.pokemonPerTrainer);
    }
    let items = parents;
    if (list) {
      const asked = Math.max(0, list.asked?.(variables) ?? Infinity);
      const most = Math.min(asked, valueOf(list.most, scale));
      // One parent may have the longest list, but many have the usual one on average.
      const likely = most + parents * (list.usual ?? most) + valueOf(list.total ?? 0, scale);
      items = Math.min(parents * most, likely);
      cost += items;
    }
    if (steps.length > 0) cost += costOf(steps, variables, scale, items);
  }
  return cost;
}
