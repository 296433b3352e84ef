import { speciesAt } from '../../domain/pokedex.js';
import type { JournalEvent } from '../../service/feed.js';
import { Context } from '../context.js';
import type { ChangeEventResolvers, SubscriptionResolvers } from '../generated/resolvers.js';
import { checklistId, pokemonId } from '../ids.js';
import { slotsAfterChange, viewOf } from './checklist.js';
import { findTrade } from './trades.js';

export const Subscription: SubscriptionResolvers = {
  changes: {
    // The context lasts as long as the subscription, so the Pokédex is read into another.
    async subscribe(_, { after }, { service, caller }) {
      // Another instance may have told the caller of a revision that this one has yet to see.
      const { version } = await new Context(service, caller).load(after ?? undefined);
      return service.subscribe(version, after ?? undefined);
    },
    resolve: (event: JournalEvent) => event,
  },
};

export const ChangeEvent: ChangeEventResolvers = {
  revision: ({ activity }) => activity.revision,
  pokemon: ({ pokemon }) => pokemon.flatMap(({ after }) => after ?? []),
  removedIds: ({ pokemon }, _, { handle }) =>
    pokemon.flatMap(({ before, after }) => (before && !after ? pokemonId(handle, before) : [])),
  // The Pokédex is not asked for unless it is needed: the event of a power-off has none.
  checklists: ({ checklists }, _, context) =>
    checklists.flatMap(({ after }) => (after ? viewOf(context.pokedex, after) : [])),
  removedChecklistIds: ({ checklists }, _, { handle }) =>
    checklists.flatMap(({ before, after }) =>
      before && !after ? checklistId(handle, before) : [],
    ),
  wishes: ({ wishes }) => wishes.flatMap(({ after }) => after ?? []),
  removedWishes: ({ wishes }) => wishes.flatMap(({ before }) => before ?? []),
  slots({ species }, { input }, { view }) {
    if (!species || !view?.pokedex.trainer.poweredOn) return null;
    const { pokedex } = view;
    const isMadeUp = (number: number): boolean => !speciesAt(pokedex, number).official;
    return species.some(isMadeUp) ? null : slotsAfterChange(pokedex, input, species);
  },
  trade({ activity }, _, context) {
    const id = activity.parts?.[0]?.tradeId;
    return id === undefined ? null : findTrade(context, id);
  },
  trainer: (_, __, { version }) => version,
};
