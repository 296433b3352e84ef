// The games keep a table of slots for each place and method, and one species fills several, each
// with its own conditions. A player wants the sum: "50% in the morning, 40% otherwise".

export interface Condition {
  readonly id: string;
  /** Conditions of one kind exclude each other, as the times of day do. */
  readonly kind: number;
}

export interface Slot {
  readonly minLevel: number;
  readonly maxLevel: number;
  readonly chance: number | null;
  readonly conditions: readonly Condition[];
}

/** One of each always holds. */
const CYCLES = [
  ['time-morning', 'time-day', 'time-night'],
  ['season-spring', 'season-summer', 'season-autumn', 'season-winter'],
];

/** "No swarm", "radio off": what holds unless the player does something, and goes without saying. */
function isOrdinary({ id }: Condition): boolean {
  return /-(no|off|none|inactive|not-mentioned)$/.test(id);
}

function keyOf(conditions: readonly Condition[]): string {
  return conditions
    .map(({ id }) => id)
    .sort()
    .join(' ');
}

function notable({ conditions }: Slot): Condition[] {
  return conditions.filter((condition) => !isOrdinary(condition));
}

/** All the slots that are in force under these conditions, as one. */
function totalUnder(conditions: readonly Condition[], slots: readonly Slot[]): Slot {
  const holds = (needed: Condition): boolean =>
    conditions.some(({ id }) => id === needed.id) ||
    (isOrdinary(needed) && !conditions.some(({ kind }) => kind === needed.kind));
  const inForce = slots.filter(
    (slot) => slot.conditions.every(holds) || keyOf(notable(slot)) === keyOf(conditions),
  );
  const chance = inForce.reduce((sum, slot) => sum + (slot.chance ?? NaN), 0);
  return {
    minLevel: inForce.reduce((least, slot) => Math.min(least, slot.minLevel), Infinity),
    maxLevel: inForce.reduce((most, slot) => Math.max(most, slot.maxLevel), 0),
    // Several that stand in one place are each certain.
    chance: Number.isNaN(chance) ? null : Math.min(100, chance),
    conditions,
  };
}

/** Where the whole cycle has totals of its own, says it once if they are the same. */
function foldCycle(totals: Map<string, Slot>, cycle: readonly string[]): void {
  for (const total of [...totals.values()]) {
    const first = total.conditions.find(({ id }) => id === cycle[0]);
    if (!first) continue;
    const others = total.conditions.filter((condition) => condition !== first);
    const keys = cycle.map((id) => keyOf([...others, { ...first, id }]));
    if (!keys.every((key) => totals.has(key))) continue;
    // It never holds that it is none of them.
    totals.delete(keyOf(others));
    const isSame = keys.every((key) =>
      (['minLevel', 'maxLevel', 'chance'] as const).every(
        (figure) => totals.get(key)?.[figure] === total[figure],
      ),
    );
    if (!isSame) continue;
    for (const key of keys) totals.delete(key);
    totals.set(keyOf(others), { ...total, conditions: others });
  }
}

/** One total for each set of conditions that some slot has, those with the fewest first. */
export function mergeSlots(slots: readonly Slot[]): Slot[] {
  const totals = new Map<string, Slot>();
  for (const slot of slots) {
    const conditions = notable(slot);
    const key = keyOf(conditions);
    if (!totals.has(key)) totals.set(key, totalUnder(conditions, slots));
  }
  for (const cycle of CYCLES) foldCycle(totals, cycle);
  return [...totals.values()].sort((a, b) => a.conditions.length - b.conditions.length);
}
