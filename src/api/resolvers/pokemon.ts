import { gameCalled } from '../../catalog/tables/games.js';
import { loadAbilities, loadItems, loadNatures } from '../../catalog/tables/terms.js';
import { stepsInItsGame, stepsOpenTo } from '../../domain/evolution.js';
import { speciesAt, type Pokedex } from '../../domain/pokedex.js';
import { speciesOfEntry } from '../../domain/queries/history.js';
import { formOf, nicknameOf, typesOf } from '../../domain/queries/pokemon.js';
import type { Pokemon as PokemonRecord } from '../../domain/records.js';
import { fingerprintOf } from '../../domain/trade.js';
import type { PokedexVersion } from '../../service/pokedex-version.js';
import type { Context } from '../context.js';
import type { HistoryEntryResolvers, PokemonResolvers } from '../generated/resolvers.js';
import { historyId, pokemonId } from '../ids.js';
import { translated } from './terms.js';

/** Another trainer's Pokémon comes with a Pokédex that knows its species, and shows only what a reader may see. */
export interface ShownPokemon extends PokemonRecord {
  readonly sharedBy?: Pick<PokedexVersion, 'handle' | 'pokedex'>;
}

function homeOf({ sharedBy }: ShownPokemon, context: Context): Pokedex {
  return sharedBy?.pokedex ?? context.pokedex;
}

export const Pokemon: PokemonResolvers = {
  id: (pokemon, _, { handle }) => pokemonId(pokemon.sharedBy?.handle ?? handle, pokemon),
  nickname: (pokemon, _, context) => nicknameOf(homeOf(pokemon, context), pokemon),
  species: (pokemon, _, context) => speciesAt(homeOf(pokemon, context), pokemon.species),
  form: (pokemon, _, context) => formOf(homeOf(pokemon, context), pokemon) ?? null,
  types: (pokemon, _, context) => typesOf(homeOf(pokemon, context), pokemon),
  knownGame: ({ game }) => (game === null ? null : (gameCalled(game) ?? null)),
  evolutions: (pokemon, { inAnyGame }, context) =>
    (inAnyGame ? stepsOpenTo : stepsInItsGame)(homeOf(pokemon, context), pokemon),
  fingerprint: (pokemon) => fingerprintOf(pokemon),
  ball: ({ ball }, args) => translated(loadItems, ball, args),
  nature: ({ nature }, args) => translated(loadNatures, nature, args),
  ability: ({ ability }, args) => translated(loadAbilities, ability, args),
};

export const HistoryEntry: HistoryEntryResolvers = {
  id: (entry, _, { handle }) => historyId(handle, entry),
  species: (entry, _, { pokedex }) => speciesOfEntry(pokedex, entry),
  form: ({ form }, _, { pokedex }) => (form ? (pokedex.catalog.formById(form) ?? null) : null),
};
