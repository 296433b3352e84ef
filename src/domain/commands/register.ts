// The steps that every command shares when it puts a species or a Pokémon into the Pokédex.
import type { Draft } from '../draft.js';
import { PokedexError } from '../errors.js';
import { figure, LIMITS } from '../limits.js';
import { registeredAt } from '../pokedex.js';
import type { Pokemon } from '../records.js';
import type { SpeciesChoice } from './choose-species.js';

/** What a caller says of a Pokémon. */
export type PokemonFacts = Pick<Pokemon, 'nickname' | 'level' | 'captured'>;

const NEVER_EVOLVED: readonly number[] = [];

/** Registers the species unless its number is taken. Returns whether it was new. */
export function registerSpecies(draft: Draft, choice: SpeciesChoice): boolean {
  const { number, official } = choice.species;
  if (draft.pokedex.species.get(number)) return false;
  const { name, description } = choice;
  const position = draft.nextPosition;
  draft.setSpecies(number, { number, name, description, official, caught: false, position });
  return true;
}

export function savePokemon(draft: Draft, pokemon: Pokemon): Pokemon {
  const { record } = registeredAt(draft.pokedex, pokemon.species);
  if (pokemon.captured && !record.caught) {
    draft.setSpecies(record.number, { ...record, caught: true });
  }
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

export function addPokemon(draft: Draft, species: number, facts: PokemonFacts): Pokemon {
  refuseOverflow(draft.pokedex.pokemon.size + 1);
  return savePokemon(draft, {
    id: draft.nextPokemonId,
    species,
    nickname: facts.nickname,
    level: facts.level,
    captured: facts.captured,
    position: draft.nextPosition,
    evolvedFrom: NEVER_EVOLVED,
  });
}
