import type { OfficialSpecies } from './national-dex.js';

export interface DexEntry {
  /** In this dex. Unova's start at 0. */
  readonly number: number;
  readonly species: OfficialSpecies;
}

/** A game's own Pokédex, or the national one. */
export interface GameDex {
  /** PokéAPI's: "national", "kanto", "paldea". */
  readonly id: string;
  readonly name: string;
  /** In the order of their numbers. */
  readonly entries: readonly DexEntry[];
  numberOf(species: OfficialSpecies): number | undefined;
}

/** A catalog update adds dexes, so an id that one start knows may be unknown to another. */
export interface GameDexes {
  /** The national one first, then by the first game that has each. */
  readonly all: readonly GameDex[];
  byId(id: string): GameDex | undefined;
  /** Throws BAD_USER_INPUT, which lists the ids, if there is none. */
  require(id: string): GameDex;
}
