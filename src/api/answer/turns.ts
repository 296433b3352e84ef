// Shares the event loop between callers. Work runs at once while the current slice of time lasts.
// The rest waits in its caller's lane, and the lanes take turns, those that have had none first.
import { setImmediate as nextLoop } from 'node:timers/promises';

const SLICE_MILLISECONDS = 5;

type Lane = (() => void)[];

const lanes = new Map<string, Lane>();
const newLanes: string[] = [];
const oldLanes: string[] = [];
let sliceEnd: number | undefined;
let isServing = false;

/** A slice begins when it is first asked about, and another can once the event loop has gone round. */
export function isSliceOver(now = performance.now()): boolean {
  if (sliceEnd === undefined) {
    sliceEnd = now + SLICE_MILLISECONDS;
    setImmediate(() => (sliceEnd = undefined));
  }
  return now > sliceEnd;
}

/** Work that resumes goes ahead in its lane, so a lane has only one large answer growing at a time. */
export function nextTurn(name: string, isResuming = false): Promise<void> {
  const lane = lanes.get(name) ?? [];
  if (!lanes.has(name)) {
    lanes.set(name, lane);
    newLanes.push(name);
  }
  if (!isServing) void serveLanes();
  return new Promise((resolve) => (isResuming ? lane.unshift(resolve) : lane.push(resolve)));
}

/** A tick that is asked for in a microtask comes after all the other microtasks. */
function afterMicrotasks(): Promise<void> {
  return new Promise((resolve) => process.nextTick(resolve));
}

async function serveLanes(): Promise<void> {
  isServing = true;
  while (lanes.size > 0) {
    await nextLoop();
    sliceEnd = performance.now() + SLICE_MILLISECONDS;
    do await serveLane(newLanes.shift() ?? oldLanes.shift() ?? '');
    while (lanes.size > 0 && !isSliceOver());
    sliceEnd = undefined;
  }
  isServing = false;
}

async function serveLane(name: string): Promise<void> {
  const lane = lanes.get(name) ?? [];
  do {
    lane.shift()?.();
    await afterMicrotasks();
  } while (lane.length > 0 && !isSliceOver());
  if (lane.length > 0) oldLanes.push(name);
  else lanes.delete(name);
}
