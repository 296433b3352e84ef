// A trainer's fields, from plain objects that are ready before the first request.
import { indexCatalog } from './catalog-schema.js';

export const trainerTypeDefs = `
  extend type Species { id: ID! seen: Boolean! caught: Boolean! owned: Int! }
  type Pokemon {
    id: ID!
    nickname: String!
    level: Int
    captured: Boolean!
    shiny: Boolean!
    types: [PokemonType!]!
    species: Species!
  }
  type PokemonConnection { nodes: [Pokemon!]! }
  extend type Query { allPokemon(first: Int! = 50): PokemonConnection! }`;

export function trainerOf({ handle, records, pokemon }) {
  return { handle, pokemon, records: new Map(records.map((record) => [record.number, record])) };
}

/** They take the trainer from the context. */
export function trainerResolversOf(catalog) {
  const { byNumber } = indexCatalog(catalog);
  return {
    Query: {
      allPokemon: (_, { first }, { trainer }) => ({ nodes: trainer.pokemon.slice(0, first) }),
    },
    Species: {
      id: ({ number }) => number,
      seen: ({ number }, _, { trainer }) => trainer.records.has(number),
      caught: ({ number }, _, { trainer }) => trainer.records.get(number)?.caught ?? false,
      owned: ({ number }, _, { trainer }) => trainer.records.get(number)?.owned ?? 0,
    },
    Pokemon: { species: ({ species }) => byNumber.get(species.number) },
  };
}
