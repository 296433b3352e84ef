// The shortcut cannot pause, so it gives up on a long answer and leaves that to Apollo.
import type { Pausable } from '../../domain/pausable.js';
import { MEGABYTE } from '../limits/request-limits.js';

const MILLISECONDS = 20;
/** A value takes at least four characters, so this is within every limit on an answer. */
const CHARACTERS = 2_000_000;
const CHEAP_CALLS_PER_CHECK = 16;
const CHARACTERS_PER_CHECK = MEGABYTE / 16;

/** Asking for the CPU time is a system call, which only an answer that has taken this long pays. */
const UNMETERED_MILLISECONDS = 2;

class TooLong extends Error {}

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export class Allowance {
  #nextCheck = performance.now() + UNMETERED_MILLISECONDS;
  #cpuDeadline: number | undefined;
  #calls = 0;
  #checkedLength = 0;
  /** Of the list items that have been written. */
  length = 0;

  /** By CPU time, so a busy machine does not send an answer to Apollo and make itself busier. */
  checkTime(): void {
    const now = performance.now();
    if (now < this.#nextCheck) return;
    const used = cpuMilliseconds();
    this.#cpuDeadline ??= used + MILLISECONDS - UNMETERED_MILLISECONDS;
    if (used >= this.#cpuDeadline) throw new TooLong();
    this.#nextCheck = now + this.#cpuDeadline - used;
  }

  /** Reading the clock takes as long as most resolvers do. */
  countCall(): void {
    if (++this.#calls % CHEAP_CALLS_PER_CHECK === 0) this.checkTime();
  }

  checkLength(length: number): void {
    if (length > CHARACTERS) throw new TooLong();
  }

  reach(length: number): void {
    this.length = length;
    this.checkLength(length);
    if (length - this.#checkedLength < CHARACTERS_PER_CHECK) return;
    this.#checkedLength = length;
    this.checkTime();
  }
}

export function runBriefly<Result>(work: Pausable<Result>): Result {
  const allowance = new Allowance();
  for (;;) {
    allowance.countCall();
    const step = work.next();
    if (step.done) return step.value;
  }
}
