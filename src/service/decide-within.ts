import { setImmediate } from 'node:timers/promises';
import type { Draft } from '../domain/draft.js';
import type { Pausable } from '../domain/pausable.js';
import { CHANGE_BYTES } from './footprint.js';
import type { Reservation } from './memory-pool.js';
import { withPauses } from './with-pauses.js';

const CHANGES_AT_ONCE = 2_000;

/** Runs a rule whose size is not known beforehand, and reserves for its changes as it makes them. */
export async function decideWithin<Result>(
  memory: Reservation,
  draft: Draft,
  rule: Pausable<Result>,
): Promise<Result> {
  function* upTo(size: number): Pausable<IteratorResult<void, Result>> {
    for (;;) {
      const step = rule.next();
      if (step.done || draft.size >= size) return step;
      yield;
    }
  }
  for (;;) {
    const step = await withPauses(upTo(draft.size + CHANGES_AT_ONCE));
    if (step.done) return step.value;
    await memory.add(CHANGES_AT_ONCE * CHANGE_BYTES, 'This change');
    await setImmediate();
  }
}
