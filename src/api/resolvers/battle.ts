import { evolutionsNeeding, formsWithAbility, loadBattleData } from '../../catalog/battle-data.js';
import { formsThatLearn } from '../../catalog/learnsets.js';
import { damageDealt, damageFrom, damageTaken } from '../../catalog/matchups.js';
import type { Form, OfficialSpecies } from '../../domain/national-dex.js';
import type {
  AbilityResolvers,
  AbilitySlotResolvers,
  ItemResolvers,
  MatchupResolvers,
  MoveResolvers,
} from '../generated/resolvers.js';
import { fixedListing } from '../listings.js';
import { pageOf } from '../paging.js';

function speciesAmong(forms: readonly Form[]): OfficialSpecies[] {
  return [...new Set(forms.map(({ species }) => species))];
}

export const Matchup: MatchupResolvers = {
  damageFrom: ({ types }, { type }) => damageFrom(type, types),
  weaknesses: ({ types }) => damageTaken(types).filter(({ multiplier }) => multiplier > 1),
  resistances: ({ types }) =>
    damageTaken(types).filter(({ multiplier }) => multiplier > 0 && multiplier < 1),
  immunities: ({ types }) => damageTaken(types).filter(({ multiplier }) => multiplier === 0),
  damageTo: ({ types }) => damageDealt(types),
};

export const Move: MoveResolvers = {
  learnedBy: (move, args) =>
    pageOf(fixedListing(`species ${move.name}`, speciesAmong(formsThatLearn(move, args))), args),
  learnedByForms: (move, args) =>
    pageOf(fixedListing(`forms ${move.name}`, formsThatLearn(move, args)), args),
  evolutions: (move) => evolutionsNeeding('move', move),
};

export const Ability: AbilityResolvers = {
  species: (ability, page) =>
    pageOf(fixedListing(`species ${ability.name}`, speciesAmong(formsWithAbility(ability))), page),
  forms: (ability, page) =>
    pageOf(fixedListing(`forms ${ability.name}`, formsWithAbility(ability)), page),
};

export const AbilitySlot: AbilitySlotResolvers = {
  ability: ({ name }) => loadBattleData().abilities.get(name),
};

export const Item: ItemResolvers = {
  evolutions: (item) => evolutionsNeeding('item', item),
};
