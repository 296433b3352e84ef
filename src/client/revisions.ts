function keyOf(trainer = 'default'): string {
  return trainer.toLowerCase();
}

/** The highest revision seen of each trainer. Asking for it gives read-your-writes on any instance. */
export class Revisions {
  readonly #highest = new Map<string, number>();

  of(trainer: string | undefined): number {
    return this.#highest.get(keyOf(trainer)) ?? 0;
  }

  /**
   * An answer below the revision that was `asked` for comes from the database itself: the trainer
   * was deleted or restored. To go on asking for more would send every read there.
   */
  note(trainer: string | undefined, revision: number, asked = 0): void {
    const highest = this.of(trainer);
    if (revision > highest || (revision < asked && asked === highest)) {
      this.#highest.set(keyOf(trainer), revision);
    }
  }
}
