import { loadBattleData } from '../../catalog/battle-data.js';
import { learnsetOf, type LearnedMove, type LearnFilter } from '../../catalog/learnsets.js';
import { damageFrom } from '../../catalog/matchups.js';
import { spritesOf } from '../../catalog/sprites.js';
import type { Form as FormModel } from '../../domain/national-dex.js';
import { chainOfForm } from '../../domain/queries/evolution-chain.js';
import type { EvolutionResolvers, FormResolvers } from '../generated/resolvers.js';
import { fixedListing } from '../listings.js';
import { pageOf, type Page, type PageArguments } from '../paging.js';
import { typeNames } from './terms.js';

export function learnsetPage(
  form: FormModel | undefined,
  args: LearnFilter & PageArguments,
): Page<LearnedMove> {
  return pageOf(fixedListing('learnset', form ? learnsetOf(form, args) : []), args);
}

export const Form: FormResolvers = {
  typeNames,
  sprites: ({ spriteId }) => spritesOf(spriteId),
  damageFrom: ({ types }, { type }) => damageFrom(type, types),
  matchup: (form) => form,
  learnset: (form, args) => learnsetPage(form, args),
  evolutionChain: (form) => chainOfForm(form),
};

export const Evolution: EvolutionResolvers = {
  item: ({ item }) => (item === null ? null : loadBattleData().items.get(item)),
  move: ({ move }) => (move === null ? null : loadBattleData().moves.get(move)),
};
