// An estimate of the memory that a Pokédex takes, so that a server can bound how many it keeps.
import type { Pokedex } from './pokedex.js';
import type { Pokemon, SpeciesRecord } from './records.js';

/**
 * Of V8's heap, with the tree nodes and without the text. A third of a Pokémon's share is for the
 * index of nicknames, which any look-up may build. The `community` benchmark checks the sum.
 */
const BYTES = { pokedex: 3_000, species: 800, pokemon: 660, historyEntry: 280, character: 2 };

/** Of the fields that can be long. */
export function textLengthOf(record: SpeciesRecord | Pokemon): number {
  if ('description' in record) return record.name.length + (record.description?.length ?? 0);
  return (record.nickname?.length ?? 0) + (record.game?.length ?? 0) + (record.notes?.length ?? 0);
}

export function footprintOf({ species, pokemon, history, textLength }: Pokedex): number {
  return (
    BYTES.pokedex +
    BYTES.species * species.size +
    BYTES.pokemon * pokemon.size +
    BYTES.historyEntry * (history.SIGHTINGS.size + history.CAPTURES.size) +
    BYTES.character * textLength
  );
}
