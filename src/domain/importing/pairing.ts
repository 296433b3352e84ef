import type { Pokemon } from '../records.js';
import type { Pausable } from '../pausable.js';

/** Pairs a file's rows one to one with Pokémon, in rounds from the surest rule to the loosest. */
export class Pairing<Item> {
  readonly #partners = new Map<Item, Pokemon>();
  readonly #paired = new Set<Pokemon>();

  constructor(
    readonly rows: readonly Item[],
    readonly pokemon: readonly Pokemon[],
  ) {}

  partnerOf(row: Item): Pokemon | undefined {
    return this.#partners.get(row);
  }

  isPaired(pokemon: Pokemon): boolean {
    return this.#paired.has(pokemon);
  }

  unpairedPokemon(): Pokemon[] {
    return this.pokemon.filter((pokemon) => !this.#paired.has(pokemon));
  }

  pair(row: Item, pokemon: Pokemon): void {
    this.#partners.set(row, pokemon);
    this.#paired.add(pokemon);
  }

  /** One round: each unpaired row takes the first unpaired Pokémon that has the row's key. */
  *pairBy(keyOf: (row: Item) => string, keysOf: (pokemon: Pokemon) => readonly string[]): Pausable {
    if (this.#paired.size === Math.min(this.rows.length, this.pokemon.length)) return;
    const waiting = new Map<string, Pokemon[]>();
    for (const pokemon of this.unpairedPokemon().reverse()) {
      yield;
      for (const key of keysOf(pokemon)) {
        const stack = waiting.get(key);
        if (stack) stack.push(pokemon);
        else waiting.set(key, [pokemon]);
      }
    }
    for (const row of this.rows) {
      if (this.#partners.has(row)) continue;
      yield;
      const stack = waiting.get(keyOf(row));
      let pokemon = stack?.pop();
      while (pokemon && this.#paired.has(pokemon)) pokemon = stack?.pop();
      if (pokemon) this.pair(row, pokemon);
    }
  }
}
