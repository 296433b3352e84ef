// What records take of V8's heap. The `heap` and `community` benchmarks check these figures.
import type { Draft } from '../domain/draft.js';
import { sizeOf, type Pokedex, type PokedexSize } from '../domain/pokedex.js';
import { memoryBudget } from './memory-budget.js';
import type { Reservation } from './memory-pool.js';

/**
 * With the tree nodes and without the text. A third of a Pokémon's share is for the index of
 * nicknames, which any look-up may build.
 */
const LOADED = {
  pokedex: 3_000,
  species: 800,
  pokemon: 710,
  historyEntry: 230,
  goal: 300,
  character: 2,
};

/** A change in a draft, and on its way to the database. Its records are counted apart. */
export const CHANGE_BYTES = 150;

export function footprintOf(size: PokedexSize): number {
  return (
    LOADED.pokedex +
    LOADED.species * size.species +
    LOADED.pokemon * size.pokemon +
    LOADED.historyEntry * size.historyEntries +
    LOADED.goal * (size.goals ?? 0) +
    LOADED.character * size.textLength
  );
}

export function recordsIn({ species, pokemon, historyEntries }: PokedexSize): number {
  return species + pokemon + historyEntries;
}

/** Dropping it from the cache would free nothing while a task works on it, so the task counts it. */
export function holdPokedex(memory: Reservation, pokedex: Pokedex): void {
  memory.hold(pokedex, footprintOf(sizeOf(pokedex)));
}

/** A Pokédex that grew too large to be loaded again could not even be made smaller. */
export function refuseOutgrowingHeap({ original, pokedex }: Draft): void {
  const bytes = footprintOf(sizeOf(pokedex));
  if (bytes > footprintOf(sizeOf(original)))
    memoryBudget.work.checkFits(bytes, 'After this change, the Pokédex');
}
