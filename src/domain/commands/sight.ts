import type { Draft } from '../draft.js';
import { checkLevel, checkNickname } from '../fields.js';
import type { Pokemon } from '../records.js';
import { chooseSpecies, type SpeciesInput } from './choose-species.js';
import { addToHistory } from './history.js';
import { addPokemon, registerSpecies, type PokemonFacts } from './register.js';

export interface SightInput {
  readonly species: SpeciesInput;
  readonly nickname?: string | null;
  readonly level?: number | null;
  readonly captured: boolean;
}

export interface Sighted {
  readonly pokemon: Pokemon;
  readonly newSpecies: boolean;
}

export function sight(draft: Draft, input: SightInput): Sighted {
  const facts = {
    nickname: checkNickname(input.nickname),
    level: checkLevel(input.level),
    captured: input.captured,
  };
  const choice = chooseSpecies(draft.pokedex, input.species);
  const newSpecies = registerSpecies(draft, choice);
  return { pokemon: recordSighting(draft, choice.species.number, facts), newSpecies };
}

export function recordSighting(draft: Draft, species: number, facts: PokemonFacts): Pokemon {
  const pokemon = addPokemon(draft, species, facts);
  addToHistory(draft, 'SIGHTINGS', pokemon);
  if (pokemon.captured) addToHistory(draft, 'CAPTURES', pokemon);
  return pokemon;
}
