// Shares the event loop between callers. Work runs at once while the current slice of time lasts.
// The rest waits in its caller's lane, and the lanes take turns, those that have had none first.
import { setImmediate as nextLoop } from 'node:timers/promises';

const SLICE_MILLISECONDS = 5;

let sliceEnd: number | undefined;

/** A slice begins when it is first asked about, and another can once the event loop has gone round. */
export function isSliceOver(now = performance.now()): boolean {
  if (sliceEnd === undefined) {
    sliceEnd = now + SLICE_MILLISECONDS;
    setImmediate(() => (sliceEnd = undefined));
  }
  return now > sliceEnd;
}

/** A tick that is asked for in a microtask comes after all the other microtasks. */
function afterMicrotasks(): Promise<void> {
  return new Promise((resolve) => process.nextTick(resolve));
}

class Turns {
  readonly #lanes = new Map<string, (() => void)[]>();
  readonly #newLanes: string[] = [];
  readonly #oldLanes: string[] = [];
  #isServing = false;

  /** Work that resumes goes ahead in its lane, so a lane finishes one answer before the next. */
  next(name: string, isResuming = false): Promise<void> {
    const lane = this.#lanes.get(name) ?? [];
    if (!this.#lanes.has(name)) {
      this.#lanes.set(name, lane);
      this.#newLanes.push(name);
    }
    if (!this.#isServing) void this.#serveAll();
    return new Promise((resolve) => (isResuming ? lane.unshift(resolve) : lane.push(resolve)));
  }

  async #serveAll(): Promise<void> {
    this.#isServing = true;
    while (this.#lanes.size > 0) {
      await nextLoop();
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
      do await this.#serve(this.#newLanes.shift() ?? this.#oldLanes.shift() ?? '');
      while (this.#lanes.size > 0 && !isSliceOver());
      sliceEnd = undefined;
    }
    this.#isServing = false;
  }

  async #serve(name: string): Promise<void> {
    const lane = this.#lanes.get(name) ?? [];
    do {
      lane.shift()?.();
      await afterMicrotasks();
    } while (lane.length > 0 && !isSliceOver());
    if (lane.length > 0) this.#oldLanes.push(name);
    else this.#lanes.delete(name);
  }
}

// Each gets a slice as the event loop goes round, so no number of long answers slows the short ones.
export const shortTurns = new Turns();
export const longTurns = new Turns();
