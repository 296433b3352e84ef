/** Two keys that are always busy would never be found free. */
const TURNS_BEFORE_JOINING_BOTH = 6;

/** Runs the tasks of one key one at a time, in order. Different keys do not wait for each other. */
export class KeyedQueue {
  readonly #tails = new Map<string, Promise<unknown>>();

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    return this.#after(this.#tails.get(key) ?? Promise.resolve(), [key], task);
  }

  /**
   * In the turn of both keys. Keeping a place in one line while waiting in the other would hold the
   * first up for the second's long work. So it waits in each by turns, until it finds the other free.
   */
  async runForBoth<Result>(
    keys: readonly [string, string],
    task: () => Promise<Result>,
  ): Promise<Result> {
    let [waited, other] = keys;
    for (let turn = 0; turn < TURNS_BEFORE_JOINING_BOTH; turn++) {
      const done = await this.run(waited, async () =>
        this.#tails.has(other) ? undefined : { result: await this.run(other, task) },
      );
      if (done) return done.result;
      [waited, other] = [other, waited];
    }
    // Both lines are joined at once, so two such tasks never wait for each other.
    return this.#after(Promise.all(keys.flatMap((key) => this.#tails.get(key) ?? [])), keys, task);
  }

  /** Those with a task that is running or waiting. */
  keys(): string[] {
    return [...this.#tails.keys()];
  }

  async idle(): Promise<void> {
    while (this.#tails.size > 0) await Promise.all(this.#tails.values());
  }

  #after<Result>(
    ahead: Promise<unknown>,
    keys: readonly string[],
    task: () => Promise<Result>,
  ): Promise<Result> {
    const result = ahead.then(task);
    const release = (): void => {
      for (const key of keys) if (this.#tails.get(key) === tail) this.#tails.delete(key);
    };
    const tail = result.then(release, release);
    for (const key of keys) this.#tails.set(key, tail);
    return result;
  }
}
