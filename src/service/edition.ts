import type { Pokedex } from '../domain/pokedex.js';

/** A trainer's Pokédex at one revision. A trainer who has made no change yet is at revision 0. */
export interface Edition {
  readonly trainerId: string;
  readonly handle: string;
  readonly revision: number;
  readonly pokedex: Pokedex;
}
