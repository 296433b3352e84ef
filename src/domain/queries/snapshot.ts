import type { Pokedex, Registered } from '../pokedex.js';
import type { SpeciesLineOrder } from '../records.js';
import { entryOf } from '../species.js';

/** What pokedex.txt holds of a Pokédex. Each list can be read once. */
export interface Snapshot {
  readonly trainerName: string;
  readonly speciesLineOrder: SpeciesLineOrder;
  readonly species: Iterable<SpeciesSnapshot>;
}

export interface SpeciesSnapshot {
  readonly number: number;
  readonly name: string;
  readonly description: string | null;
  readonly pokemon: Iterable<{ nickname: string; level: number | null; captured: boolean }>;
}

export function inRegistrationOrder(pokedex: Pokedex): Registered[] {
  return [...pokedex.species.values()].sort((a, b) => a.record.position - b.record.position);
}

function* pokemonOf({ species, pokemon }: Registered): SpeciesSnapshot['pokemon'] {
  for (const { nickname, level, captured } of pokemon.values())
    yield { nickname: nickname ?? species.name, level, captured };
}

function* speciesOf(pokedex: Pokedex): Snapshot['species'] {
  for (const registered of inRegistrationOrder(pokedex)) {
    const { number, name, description } = registered.record;
    const entry = description ?? entryOf(registered.species);
    yield { number, name, description: entry, pokemon: pokemonOf(registered) };
  }
}

export function snapshotOf(pokedex: Pokedex): Snapshot {
  const { name: trainerName, speciesLineOrder } = pokedex.trainer;
  return { trainerName, speciesLineOrder, species: speciesOf(pokedex) };
}
