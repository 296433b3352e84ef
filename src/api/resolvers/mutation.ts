import { speciesAt } from '../../domain/pokedex.js';
import type { MutationResolvers } from '../generated/resolvers.js';
import { parsePokemonId, pokemonReference } from '../ids.js';
import { ImportMutation, presentReport } from './import.js';

export const Mutation: MutationResolvers = {
  ...ImportMutation,

  sight: (_, { input }, context) => context.change('SIGHT', input, input.idempotencyKey),

  sightMany: (_, { inputs, idempotencyKey }, context) =>
    context.change('SIGHT_MANY', inputs, idempotencyKey),

  async evolve(_, { input }, context) {
    const pokemon = pokemonReference(context.handle, input);
    const evolved = await context.change('EVOLVE', { ...input, pokemon }, input.idempotencyKey);
    return { ...evolved, from: speciesAt(context.pokedex, evolved.from) };
  },

  capture: (_, { id, idempotencyKey }, context) =>
    context.change('CAPTURE', parsePokemonId(context.handle, id), idempotencyKey),

  editPokemon: (_, { input }, context) =>
    context.change(
      'EDIT_POKEMON',
      { ...input, ...parsePokemonId(context.handle, input.id) },
      input.idempotencyKey,
    ),

  release: (_, { id, idempotencyKey }, context) =>
    context.change('RELEASE', parsePokemonId(context.handle, id), idempotencyKey),

  async editSpecies(_, { input }, context) {
    const edited = await context.change('EDIT_SPECIES', input, input.idempotencyKey);
    return { ...edited, species: speciesAt(context.pokedex, edited.number) };
  },

  forgetSpecies: (_, input, context) =>
    context.change('FORGET_SPECIES', input, input.idempotencyKey),

  async renameTrainer(_, input, context) {
    await context.change('RENAME_TRAINER', input, input.idempotencyKey);
    return { trainer: context.version };
  },

  undo: (_, { revision, idempotencyKey }, context) =>
    context.change('UNDO', revision, idempotencyKey),

  async powerOff(_, __, context) {
    const written = await context.change('POWER_OFF', null);
    return { ...written, trainer: context.version };
  },

  async powerOn(_, input, context) {
    const { edits, revision, madeRevision } = await context.change('POWER_ON', input);
    const report = edits && presentReport(context.handle, { ...edits, revision, madeRevision });
    return { trainer: context.version, edits: report };
  },

  takeRecentCaptures: (_, { first, idempotencyKey }, context) =>
    context.change('TAKE_HISTORY', { list: 'CAPTURES', first }, idempotencyKey),

  takeRecentSightings: (_, { first, idempotencyKey }, context) =>
    context.change('TAKE_HISTORY', { list: 'SIGHTINGS', first }, idempotencyKey),
};
