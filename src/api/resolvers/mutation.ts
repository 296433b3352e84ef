import { registeredAt } from '../../domain/pokedex.js';
import type { HistoryList } from '../../domain/records.js';
import { fileSource } from '../file-source.js';
import type { MutationResolvers } from '../generated/resolvers.js';
import { pokemonReference } from '../ids.js';

function take(list: HistoryList): MutationResolvers['takeRecentCaptures'] {
  return (_, { first }, context) =>
    context.follow(context.service.takeHistory(context.handle, list, first));
}

export const Mutation: MutationResolvers = {
  sight: (_, { input }, context) => context.follow(context.service.sight(context.handle, input)),

  async evolve(_, { input }, context) {
    const pokemon = pokemonReference(context.handle, input);
    const evolved = await context.follow(
      context.service.evolve(context.handle, { ...input, pokemon }),
    );
    return { ...evolved, from: registeredAt(context.pokedex, evolved.from).species };
  },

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

  takeRecentCaptures: take('CAPTURES'),

  takeRecentSightings: take('SIGHTINGS'),

  importFile(_, { input }, context) {
    const request = { ...input, source: fileSource(input), format: input.format ?? undefined };
    return context.follow(context.service.importFile(context.handle, request));
  },
};
