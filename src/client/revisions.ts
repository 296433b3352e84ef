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
   * A revision below the one `asked` for means that the trainer was deleted or restored. It
   * replaces the highest, or every later read would make the server query the database.
   */
  note(trainer: string | undefined, revision: number, asked = 0): void {
    const highest = this.of(trainer);
    if (revision > highest || (revision < asked && asked === highest)) {
      this.#highest.set(keyOf(trainer), revision);
    }
  }
}
