import { findPokemon } from '../../domain/queries/pokemon.js';
import { search } from '../../domain/queries/search.js';
import { listSpecies } from '../../domain/queries/list-species.js';
import { findSpecies } from '../../domain/queries/species.js';
import { exportFile } from '../../service/export-file.js';
import type { QueryResolvers } from '../generated/resolvers.js';
import { pokemonReference } from '../ids.js';
import { pokedexListing } from '../listings.js';
import { pageOf } from '../paging.js';
import { speciesListing } from '../species-listing.js';

export const Query: QueryResolvers = {
  species: (_, args, { pokedex }) => findSpecies(pokedex, args) ?? null,

  pokemon: (_, args, { pokedex, handle }) =>
    findPokemon(pokedex, pokemonReference(handle, args)) ?? null,

  byType: (_, { type, scope }, { pokedex }) => listSpecies(pokedex, { types: [type], scope }),

  byRegion: (_, { region, scope }, { pokedex }) => listSpecies(pokedex, { region, scope }),

  search: (_, { term, scope }, { pokedex }) => search(pokedex, term, scope),

  allSpecies: (_, args, { pokedex }) => pageOf(speciesListing(pokedex, args), args),

  allPokemon: (_, page, { pokedex }) => pageOf(pokedexListing(pokedex), page),

  trainer: (_, __, { edition }) => edition,

  exportFile: (_, __, { pokedex }) => exportFile(pokedex),
};
