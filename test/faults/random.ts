import { createHash } from 'node:crypto';

/** A stream of choices that depends on its seed alone. */
export class Random {
  #drawn = 0;

  constructor(private readonly seed: string) {}

  below(bound: number): number {
    const bytes = createHash('sha256').update(`${this.seed}/${this.#drawn++}`).digest();
    return bytes.readUInt32BE() % bound;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
