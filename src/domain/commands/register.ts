// The steps that every command shares when it puts a species or a Pokémon into the Pokédex.
import type { Draft } from '../draft.js';
import { PokedexError } from '../errors.js';
import { figure, LIMITS } from '../limits.js';
import { registeredAt } from '../pokedex.js';
import { FIELD_NAMES, NOTHING_KNOWN, type PokemonFacts } from '../pokemon-fields.js';
import type { Pokemon } from '../records.js';
import { formsOf } from '../species.js';
import type { SpeciesChoice } from './choose-species.js';

const NONE: readonly never[] = [];
const BLANK: Pokemon = { id: 0, species: 0, ...NOTHING_KNOWN, position: 0, evolvedFrom: NONE };

/** Registers the species unless its number is taken. Returns whether it was new. */
export function registerSpecies(draft: Draft, choice: SpeciesChoice): boolean {
  const { number, official } = choice.species;
  if (draft.pokedex.species.get(number)) return false;
  const { name, description } = choice;
  const position = draft.nextPosition;
  draft.setSpecies(number, {
    number,
    name,
    description,
    official,
    caught: false,
    types: NONE,
    region: null,
    position,
  });
  return true;
}

/** Every Pokémon is written through here, which keeps it consistent with itself and its species. */
export function savePokemon(draft: Draft, given: Pokemon): Pokemon {
  const { record, species } = registeredAt(draft.pokedex, given.species);
  if (given.captured && !record.caught) {
    draft.setSpecies(record.number, { ...record, caught: true });
  }
  const form = formsOf(species).some(({ id }) => id === given.form) ? given.form : null;
  const pokemon = { ...given, form, capturedAt: given.captured ? given.capturedAt : null };
  draft.setPokemon(pokemon.id, pokemon);
  return pokemon;
}

export function refuseOverflow(pokemonCount: number): void {
  if (pokemonCount <= LIMITS.pokemonPerTrainer) return;
  throw new PokedexError(
    'LIMIT_EXCEEDED',
    `A Pokédex holds at most ${figure(LIMITS.pokemonPerTrainer)} Pokémon, but this would make ${figure(pokemonCount)}.`,
  );
}

/** What is not given is not known. */
export function addPokemon(draft: Draft, species: number, facts: Partial<PokemonFacts>): Pokemon {
  refuseOverflow(draft.pokedex.pokemon.size + 1);
  // V8 copies a whole object many times faster than it builds one field by field.
  const pokemon = { ...BLANK, id: draft.nextPokemonId, species, position: draft.nextPosition };
  for (const field of FIELD_NAMES) {
    const value = facts[field];
    if (value != null) (pokemon as Record<string, unknown>)[field] = value;
  }
  return savePokemon(draft, pokemon);
}
