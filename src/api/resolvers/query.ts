import { requirePoweredOn } from '../../domain/commands/power.js';
import { findPokemon } from '../../domain/queries/pokemon.js';
import { search } from '../../domain/queries/search.js';
import { listSpecies } from '../../domain/queries/list-species.js';
import { findSpecies } from '../../domain/queries/species.js';
import { exportFile } from '../../service/export-file.js';
import type { QueryResolvers } from '../generated/resolvers.js';
import { pokemonReference } from '../ids.js';
import { checkPageSize, pageOf } from '../paging.js';
import { pokemonListing } from '../pokemon-listing.js';
import { speciesListing } from '../species-listing.js';

export const Query: QueryResolvers = {
  species: (_, args, { pokedex }) => findSpecies(pokedex, args) ?? null,

  pokemon: (_, args, { pokedex, handle }) =>
    findPokemon(pokedex, pokemonReference(handle, args)) ?? null,

  byType: (_, { type, scope }, { pokedex }) => listSpecies(pokedex, { types: [type], scope }),

  byRegion: (_, { region, scope }, { pokedex }) => listSpecies(pokedex, { region, scope }),

  search: (_, { term, scope }, { pokedex }) => search(pokedex, term, scope),

  allSpecies: (_, args, { pokedex }) => pageOf(speciesListing(pokedex, args), args),

  allPokemon: (_, args, { pokedex }) => pageOf(pokemonListing(pokedex, args), args),

  progress: (_, __, { pokedex }) => pokedex,

  activity(_, { first, before }, { service, edition }) {
    requirePoweredOn(edition.pokedex);
    return service.activity(edition, before ?? undefined, checkPageSize(first));
  },

  trainer: (_, __, { edition }) => edition,

  exportFile: (_, { format }, { pokedex }) => exportFile(pokedex, format),
};
