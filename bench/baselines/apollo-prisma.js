// Stock Apollo whose resolvers ask PostgreSQL. Prisma and its generated client are the server's own.
import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from '../../dist/store/generated/client.js';
import { indexCatalog, resolversOf, typeDefs } from './catalog-schema.js';
import { LOOPBACK, serve } from './process.js';

const trainerTypeDefs = `
  type Pokemon { id: ID! nickname: String! level: Int captured: Boolean! species: Species! }
  type PokemonConnection { nodes: [Pokemon!]! }
  input SpeciesInput { number: Int! }
  input SightInput { species: SpeciesInput! nickname: String level: Int captured: Boolean! = false }
  type SightPayload { pokemon: Pokemon! newSpecies: Boolean! revision: Int! }
  extend type Query { allPokemon(first: Int! = 50): PokemonConnection! }
  type Mutation { sight(input: SightInput!): SightPayload! }`;

/** One each for the species, the Pokémon and its two history entries. */
const POSITIONS = 4;

async function sight(transaction, trainerId, { number, name }, { nickname, level, captured }) {
  // First, because the lock on this row puts one trainer's writes in order.
  const { revision, lastPokemonId, lastPosition } = await transaction.trainer.update({
    where: { id: trainerId },
    data: {
      revision: { increment: 1 },
      lastPokemonId: { increment: 1 },
      lastPosition: { increment: POSITIONS },
    },
    select: { revision: true, lastPokemonId: true, lastPosition: true },
  });
  const position = lastPosition - POSITIONS + 1;
  const speciesRow = await transaction.species.upsert({
    where: { trainerId_number: { trainerId, number } },
    create: { trainerId, number, name, official: true, caught: captured, types: [], position },
    update: captured ? { caught: true } : {},
    select: { number: true, name: true, position: true },
  });
  const facts = { trainerId, species: number, nickname: nickname ?? name, level, captured };
  const now = new Date();
  const pokemon = await transaction.pokemon.create({
    data: {
      ...facts,
      id: lastPokemonId,
      shiny: false,
      sightedAt: now,
      capturedAt: captured ? now : null,
      position: position + 1,
      evolvedFrom: [],
    },
    select: { id: true, nickname: true, level: true, captured: true },
  });
  await transaction.historyEntry.createMany({
    data: (captured ? ['SIGHTINGS', 'CAPTURES'] : ['SIGHTINGS']).map((list, index) => ({
      ...facts,
      list,
      position: position + 2 + index,
      speciesName: name,
      official: true,
    })),
  });
  const newSpecies = speciesRow.position === position;
  return { pokemon: { ...pokemon, speciesRow }, newSpecies, revision };
}

function trainerResolversOf(prisma, { byNumber }) {
  return {
    Query: {
      allPokemon: async (_, { first }, trainer) => ({
        nodes: await prisma.pokemon.findMany({
          where: { trainerId: trainer.id },
          orderBy: [{ species: 'asc' }, { position: 'asc' }],
          take: first,
          select: {
            id: true,
            nickname: true,
            level: true,
            captured: true,
            speciesRow: { select: { number: true, name: true } },
          },
        }),
      }),
    },
    Mutation: {
      sight: (_, { input }, trainer) =>
        prisma.$transaction(
          (transaction) =>
            sight(transaction, trainer.id, byNumber.get(input.species.number), input),
          { maxWait: 30_000, timeout: 30_000 },
        ),
    },
    Pokemon: {
      id: ({ id }, _, trainer) => `${trainer.handle}:${id}`,
      species: ({ speciesRow }) => ({ ...byNumber.get(speciesRow.number), name: speciesRow.name }),
    },
  };
}

await serve(async ({ catalog, databaseUrl }) => {
  const prisma = new PrismaClient({ adapter: new PrismaPg({ connectionString: databaseUrl }) });
  const trainers = await prisma.trainer.findMany({ select: { id: true, handle: true } });
  const byHandle = new Map(trainers.map((trainer) => [trainer.handle, trainer]));
  const server = new ApolloServer({
    typeDefs: [typeDefs, trainerTypeDefs],
    resolvers: [resolversOf(catalog), trainerResolversOf(prisma, indexCatalog(catalog))],
  });
  const context = ({ req }) => byHandle.get(req.headers['x-trainer']);
  return (await startStandaloneServer(server, { listen: LOOPBACK, context })).url;
});
