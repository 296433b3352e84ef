/**
 * Long work that says, with a bare `yield`, where it may be paused. The domain stays free of clocks
 * and promises, and a server can still answer others while it decides an import.
 */
export type Pausable<Result = void> = Generator<void, Result, void>;

export function withoutPausing<Result>(work: Pausable<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
