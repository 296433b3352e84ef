import { registeredAt } from '../../domain/pokedex.js';
import { speciesOfEntry } from '../../domain/queries/history.js';
import { nicknameOf } from '../../domain/queries/pokemon.js';
import type { HistoryEntryResolvers, PokemonResolvers } from '../generated/resolvers.js';
import { pokemonId } from '../ids.js';

export const Pokemon: PokemonResolvers = {
  id: (pokemon, _, { handle }) => pokemonId(handle, pokemon),
  nickname: (pokemon, _, { pokedex }) => nicknameOf(pokedex, pokemon),
  species: (pokemon, _, { pokedex }) => registeredAt(pokedex, pokemon.species).species,
};

export const HistoryEntry: HistoryEntryResolvers = {
  species: (entry, _, { pokedex }) => speciesOfEntry(pokedex, entry),
};
