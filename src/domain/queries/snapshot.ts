import type { Pokedex, Registered } from '../pokedex.js';
import type { SpeciesLineOrder } from '../records.js';
import { entryOf } from '../species.js';

/** What pokedex.txt holds of a Pokédex. */
export interface Snapshot {
  readonly trainerName: string;
  readonly speciesLineOrder: SpeciesLineOrder;
  readonly species: readonly {
    readonly number: number;
    readonly name: string;
    readonly description: string | null;
    readonly pokemon: readonly { nickname: string; level: number | null; captured: boolean }[];
  }[];
}

export function inRegistrationOrder(pokedex: Pokedex): Registered[] {
  return [...pokedex.species.values()].sort((a, b) => a.record.position - b.record.position);
}

export function snapshotOf(pokedex: Pokedex): Snapshot {
  return {
    trainerName: pokedex.trainer.name,
    speciesLineOrder: pokedex.trainer.speciesLineOrder,
    species: inRegistrationOrder(pokedex).map(({ species, record, pokemon }) => ({
      number: record.number,
      name: record.name,
      description: record.description ?? entryOf(species),
      pokemon: Array.from(pokemon.values(), ({ nickname, level, captured }) => ({
        nickname: nickname ?? species.name,
        level,
        captured,
      })),
    })),
  };
}
