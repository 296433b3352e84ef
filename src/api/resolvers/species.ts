import { isInScope, registrationOf } from '../../domain/queries/species.js';
import { entryOf } from '../../domain/species.js';
import type { SpeciesResolvers } from '../generated/resolvers.js';
import { speciesId } from '../ids.js';
import { ownListing } from '../listings.js';
import { pageOf } from '../paging.js';

export const Species: SpeciesResolvers = {
  id: (species, _, { handle }) => speciesId(handle, species),
  entry: (species) => entryOf(species),
  description: (species, _, { pokedex }) =>
    registrationOf(pokedex, species)?.record.description ?? null,
  seen: (species, _, { pokedex }) => isInScope(pokedex, species, 'SEEN'),
  caught: (species, _, { pokedex }) => isInScope(pokedex, species, 'CAUGHT'),
  pokemon: (species, page, { pokedex }) =>
    pageOf(ownListing(registrationOf(pokedex, species)?.pokemon), page),
  evolvesFrom: (species) => (species.official ? species.evolvesFrom : null),
  evolvesInto: (species) => (species.official ? species.evolvesInto : []),
};
