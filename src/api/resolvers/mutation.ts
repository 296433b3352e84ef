import { registeredAt } from '../../domain/pokedex.js';
import type { HistoryList } from '../../domain/records.js';
import { fileSource } from '../file-source.js';
import type { MutationResolvers } from '../generated/resolvers.js';
import { pokemonReference } from '../ids.js';

function take(list: HistoryList): MutationResolvers['takeRecentCaptures'] {
  return async (_, { first }, context) => {
    const taken = await context.follow(context.service.takeHistory(context.handle, list, first));
    return { ...taken, revision: context.edition.revision };
  };
}

export const Mutation: MutationResolvers = {
  async sight(_, { input }, context) {
    const sighted = await context.follow(context.service.sight(context.handle, input));
    return { ...sighted, revision: context.edition.revision };
  },

  async evolve(_, { input }, context) {
    const pokemon = pokemonReference(context.handle, input);
    const evolved = await context.follow(
      context.service.evolve(context.handle, { pokemon, into: input.into, force: input.force }),
    );
    const from = registeredAt(context.pokedex, evolved.from).species;
    return { ...evolved, from, revision: context.edition.revision };
  },

  async powerOff(_, __, context) {
    const written = await context.follow(context.service.powerOff(context.handle));
    return { ...written, trainer: context.edition };
  },

  async powerOn(_, options, context) {
    const edits = await context.follow(context.service.powerOn(context.handle, options));
    const trainer = context.edition;
    return { trainer, edits: edits && { ...edits, revision: trainer.revision } };
  },

  takeRecentCaptures: take('CAPTURES'),

  takeRecentSightings: take('SIGHTINGS'),

  async importFile(_, { input }, context) {
    const request = { ...input, source: fileSource(input), format: input.format ?? undefined };
    const report = await context.follow(context.service.importFile(context.handle, request));
    return { ...report, revision: context.edition.revision };
  },
};
