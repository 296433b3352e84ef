// Wishes, share keys, and what two trainers have for each other.
import {
  isMet,
  offers,
  wishedForm,
  wishedSpecies,
  wishesOf,
  type Wants,
} from '../../domain/checklists/wishes.js';
import { unknownChecklist } from '../../domain/commands/checklists.js';
import { PokedexError, refusal } from '../../domain/errors.js';
import { checkHandle } from '../../domain/fields.js';
import type { Pausable } from '../../domain/pausable.js';
import { wishKey, type Pokedex } from '../../domain/pokedex.js';
import type { Pokemon } from '../../domain/records.js';
import type { PokedexVersion } from '../../service/pokedex-version.js';
import { requireOtherOn } from '../../service/refuse-member.js';
import { hashOf, secretId } from '../../service/secrets.js';
import { requireMember, requireOwnToken, requireToken, trainerOf } from '../access.js';
import type { Context } from '../context.js';
import type {
  ComparisonResolvers,
  MutationResolvers,
  QueryCompareArgs,
  QueryResolvers,
  WishResolvers,
} from '../generated/resolvers.js';
import { listPage, type Page, type PageArguments } from '../paging.js';
import { sortedPage } from '../sorted-page.js';
import { chosenChecklist } from './checklist.js';
import type { ShownPokemon } from './pokemon.js';

async function otherTrainer(
  { service, caller }: Context,
  { shareKey, handle }: QueryCompareArgs,
): Promise<{ handle: string; trainerId: string }> {
  requireToken(caller);
  if (handle != null && shareKey == null) {
    if (caller.role !== 'READER') return requireMember(service, checkHandle(handle));
    throw new PokedexError('FORBIDDEN', 'A share key reads one trainer, and not the members.');
  }
  if (shareKey == null || handle != null) {
    const message = `Expected "shareKey" or "handle", but got ${handle == null ? 'neither' : 'both'}.`;
    throw new PokedexError('BAD_USER_INPUT', message);
  }
  const sharer = await service.shareKeys.holderOf(shareKey);
  if (sharer) return sharer;
  const message = 'The share key is not known, or has been ended.';
  throw refusal('BAD_USER_INPUT', message, { kind: 'UNKNOWN_SHARE_KEY' });
}

export const SharingQuery: QueryResolvers = {
  wishes(_, { met, ...page }, { ownPokedex }) {
    const wishes = [...ownPokedex.wishes.values()].filter(
      (wish) => met == null || isMet(ownPokedex, wish) === met,
    );
    return listPage('wishes', wishes, page, wishKey);
  },

  async compare(_, args, context) {
    const other = await otherTrainer(context, args);
    const theirs = await context.service.read(other.handle, other);
    context.answer?.budget.holdSharedPokedex(theirs.pokedex);
    return requireOtherOn(theirs);
  },
};

export const SharingMutation: MutationResolvers = {
  setWish: (_, { input, wanted, idempotencyKey }, context) =>
    context.change('SET_WISH', { ...input, wanted }, idempotencyKey),

  async share(_, { enabled, replace }, { service, caller }) {
    requireOwnToken(caller);
    const shareKey = await (enabled && !replace
      ? service.trainers.shareIfUnshared(trainerOf(caller))
      : service.trainers.share(trainerOf(caller), enabled));
    return { shareKey, shareKeyId: shareKey && secretId(hashOf(shareKey)) };
  },
};

export const Wish: WishResolvers = {
  species: (wish, _, { pokedex }) => wishedSpecies(pokedex, wish),
  form: (wish, _, { pokedex }) => wishedForm(pokedex, wish) ?? null,
  met: (wish, _, { pokedex }) => isMet(pokedex, wish),
};

function* offerPage(
  name: string,
  giver: Pokedex,
  wants: Wants,
  page: PageArguments,
): Pausable<Page<Pokemon>> {
  const order = {
    name,
    direction: 'ASC',
    valueOf: ({ species }: Pokemon) => species,
    tieBreakOf: ({ position }: Pokemon) => position,
  } as const;
  return yield* sortedPage(yield* offers(giver, wants), order, page);
}

function* theirPage(
  name: string,
  theirs: PokedexVersion,
  wants: Wants,
  page: PageArguments,
): Pausable<Page<ShownPokemon>> {
  const offered = yield* offerPage(name, theirs.pokedex, wants, page);
  return offered.map((pokemon) => ({ ...pokemon, sharedBy: theirs }));
}

export const Comparison: ComparisonResolvers = {
  trainerName: ({ pokedex }) => pokedex.trainer.name,
  member: ({ handle }, _, { service, caller }) =>
    caller.role === 'READER' ? null : service.members.find(handle),
  theyOffer: (theirs, page, { ownPokedex }) =>
    theirPage('theirs', theirs, wishesOf(ownPokedex), page),
  theyCanFill(theirs, args, context) {
    const checklist = chosenChecklist(context, args);
    if (!checklist) throw unknownChecklist();
    return theirPage('lacking', theirs, (species) => (it) => checklist.lacks(species, it), args);
  },
  iOffer: (theirs, page, { ownPokedex }) =>
    offerPage('mine', ownPokedex, wishesOf(theirs.pokedex), page),
};
