import { registeredAt } from '../../domain/pokedex.js';
import { fileSource } from '../file-source.js';
import type { MutationResolvers } from '../generated/resolvers.js';
import { parsePokemonId, pokemonReference } from '../ids.js';

export const Mutation: MutationResolvers = {
  sight: (_, { input }, context) => context.change('SIGHT', input),

  sightMany: (_, { inputs }, context) => context.change('SIGHT_MANY', inputs),

  async evolve(_, { input }, context) {
    const pokemon = pokemonReference(context.handle, input);
    const evolved = await context.change('EVOLVE', { ...input, pokemon });
    return { ...evolved, from: registeredAt(context.pokedex, evolved.from).species };
  },

  capture: (_, { id }, context) => context.change('CAPTURE', parsePokemonId(context.handle, id)),

  editPokemon: (_, { input }, context) =>
    context.change('EDIT_POKEMON', { ...input, ...parsePokemonId(context.handle, input.id) }),

  release: (_, { id }, context) => context.change('RELEASE', parsePokemonId(context.handle, id)),

  async editSpecies(_, { input }, context) {
    const { number, revision } = await context.change('EDIT_SPECIES', input);
    return { species: registeredAt(context.pokedex, number).species, revision };
  },

  forgetSpecies: (_, input, context) => context.change('FORGET_SPECIES', input),

  async renameTrainer(_, input, context) {
    await context.change('RENAME_TRAINER', input);
    return { trainer: context.edition };
  },

  undo: (_, { revision }, context) =>
    context.follow(context.service.undo(context.handle, revision)),

  async powerOff(_, __, context) {
    const written = await context.follow(context.service.powerOff(context.handle));
    return { ...written, trainer: context.edition };
  },

  async powerOn(_, options, context) {
    const { edits, revision } = await context.follow(
      context.service.powerOn(context.handle, options),
    );
    return { trainer: context.edition, edits: edits && { ...edits, revision } };
  },

  takeRecentCaptures: (_, { first }, context) =>
    context.change('TAKE_HISTORY', { list: 'CAPTURES', first }),

  takeRecentSightings: (_, { first }, context) =>
    context.change('TAKE_HISTORY', { list: 'SIGHTINGS', first }),

  importFile(_, { input }, context) {
    const request = {
      ...input,
      source: fileSource(input),
      format: input.format ?? undefined,
      columns: input.columns ?? undefined,
    };
    return context.follow(context.service.importFile(context.handle, request));
  },
};
