import { stepsOpenTo } from '../../domain/evolution.js';
import { speciesAt } from '../../domain/pokedex.js';
import { speciesOfEntry } from '../../domain/queries/history.js';
import { formOf, nicknameOf, typesOf } from '../../domain/queries/pokemon.js';
import type { HistoryEntryResolvers, PokemonResolvers } from '../generated/resolvers.js';
import { pokemonId } from '../ids.js';

export const Pokemon: PokemonResolvers = {
  id: (pokemon, _, { handle }) => pokemonId(handle, pokemon),
  nickname: (pokemon, _, { pokedex }) => nicknameOf(pokedex, pokemon),
  species: (pokemon, _, { pokedex }) => speciesAt(pokedex, pokemon.species),
  form: (pokemon, _, { pokedex }) => formOf(pokedex, pokemon) ?? null,
  types: (pokemon, _, { pokedex }) => typesOf(pokedex, pokemon),
  evolutions: (pokemon, _, { pokedex }) => stepsOpenTo(pokedex, pokemon),
};

export const HistoryEntry: HistoryEntryResolvers = {
  species: (entry, _, { pokedex }) => speciesOfEntry(pokedex, entry),
};
