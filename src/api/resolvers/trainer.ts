import { requirePoweredOn } from '../../domain/commands/power.js';
import { recentHistory } from '../../domain/queries/history.js';
import type { TrainerResolvers } from '../generated/resolvers.js';
import { checkPageSize } from '../paging.js';

export const Trainer: TrainerResolvers = {
  name: ({ pokedex }) => pokedex.trainer.name,
  poweredOn: ({ pokedex }) => pokedex.trainer.poweredOn,
  recentCaptures: ({ pokedex }, { first }) =>
    recentHistory(requirePoweredOn(pokedex), 'CAPTURES', checkPageSize(first)),
  recentSightings: ({ pokedex }, { first }) =>
    recentHistory(requirePoweredOn(pokedex), 'SIGHTINGS', checkPageSize(first)),
};
