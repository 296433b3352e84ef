/** Runs the tasks of one key one at a time, in order. Different keys do not wait for each other. */
export class KeyedQueue {
  readonly #tails = new Map<string, Promise<unknown>>();

  /** With several keys it joins all their lines at once, so two such tasks never wait for each other. */
  run<Result>(key: string | readonly string[], task: () => Promise<Result>): Promise<Result> {
    const keys = typeof key === 'string' ? [key] : key;
    const result = Promise.all(keys.flatMap((one) => this.#tails.get(one) ?? [])).then(task);
    const release = (): void => {
      for (const one of keys) if (this.#tails.get(one) === tail) this.#tails.delete(one);
    };
    const tail = result.then(release, release);
    for (const one of keys) this.#tails.set(one, tail);
    return result;
  }

  /** Those with a task that is running or waiting. */
  keys(): string[] {
    return [...this.#tails.keys()];
  }

  async idle(): Promise<void> {
    while (this.#tails.size > 0) await Promise.all(this.#tails.values());
  }
}
