import { setImmediate } from 'node:timers/promises';
import type { Pausable } from '../domain/pausable.js';

const SLICE_MS = 4;

/** Runs long work in slices, between which other requests are answered. */
export async function withPauses<Result>(work: Pausable<Result>): Promise<Result> {
  for (let pauseAt = performance.now() + SLICE_MS; ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < pauseAt) continue;
    await setImmediate();
    pauseAt = performance.now() + SLICE_MS;
  }
}
