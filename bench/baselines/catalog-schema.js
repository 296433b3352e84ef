// The part of our schema that the benchmark asks for, with plain resolvers over prebuilt indexes.
export const typeDefs = `
  enum PokemonType {
    NORMAL FIRE WATER ELECTRIC GRASS ICE FIGHTING POISON GROUND
    FLYING PSYCHIC BUG ROCK GHOST DRAGON DARK STEEL FAIRY
  }
  enum Region { KANTO JOHTO HOENN SINNOH UNOVA KALOS ALOLA GALAR HISUI PALDEA }
  type Stats {
    hp: Int!
    attack: Int!
    defense: Int!
    specialAttack: Int!
    specialDefense: Int!
    speed: Int!
  }
  type Species { number: Int! name: String! types: [PokemonType!]! region: Region baseStats: Stats }
  type Query {
    species(number: Int): Species
    byType(type: PokemonType!): [Species!]!
  }`;

export function indexCatalog(catalog) {
  const types = new Set(catalog.flatMap((species) => species.types));
  const ofType = (type) => catalog.filter((species) => species.types.includes(type));
  return {
    byNumber: new Map(catalog.map((species) => [species.number, species])),
    byType: new Map([...types].map((type) => [type, ofType(type)])),
  };
}

export function resolversOf(catalog) {
  const { byNumber, byType } = indexCatalog(catalog);
  return {
    Query: {
      species: (_, { number }) => byNumber.get(number),
      byType: (_, { type }) => byType.get(type),
    },
  };
}
