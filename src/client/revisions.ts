/** The options of a client that say whose Pokédex it reads. */
interface Whose {
  readonly trainer?: string | undefined;
  readonly member?: string | undefined;
}

/** Members have keys of their own, since "default" also stands for whoever the token belongs to. */
function keyOf({ trainer = 'default', member }: Whose): string {
  return (member === undefined ? trainer : `member ${member}`).toLowerCase();
}

/** The highest revision seen of each trainer. Asking for it gives read-your-writes on any instance. */
export class Revisions {
  readonly #highest = new Map<string, number>();

  of(whose: Whose): number {
    return this.#highest.get(keyOf(whose)) ?? 0;
  }

  /**
   * A revision below the one `asked` for means that the trainer was deleted or restored. It
   * replaces the highest, or every later read would make the server query the database.
   */
  note(whose: Whose, revision: number, asked = 0): void {
    const highest = this.of(whose);
    if (revision > highest || (revision < asked && asked === highest)) {
      this.#highest.set(keyOf(whose), revision);
    }
  }
}
