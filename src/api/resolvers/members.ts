import { appearancesOf } from '../../domain/checklists/wishes.js';
import { resolveForm } from '../../domain/commands/check-facts.js';
import { chooseOfficialSpecies } from '../../domain/commands/choose-species.js';
import { checkHandle } from '../../domain/fields.js';
import type { Member } from '../../service/pokedex-service.js';
import { requireToken, trainerOf } from '../access.js';
import type { MutationResolvers, QueryResolvers } from '../generated/resolvers.js';
import { badCursor, checkPageSize, pageOf, readCursor } from '../paging.js';

const MAX_COUNT = 100_000;

function rankIn(cursor: string): Pick<Member, 'caught' | 'shiny' | 'handle'> {
  const [caught, shiny, handle] = readCursor('members', cursor);
  const isCount = (value: unknown): value is number =>
    Number.isInteger(value) && Math.abs(Number(value)) <= MAX_COUNT;
  if (!isCount(caught) || !isCount(shiny)) throw badCursor(cursor);
  return { caught, shiny, handle: checkHandle(String(handle)) };
}

export const MembersQuery: QueryResolvers = {
  async members(_, page, { service, caller }) {
    requireToken(caller);
    const after = page.after == null ? undefined : rankIn(page.after);
    const members = await service.members.leaderboard(after, checkPageSize(page.first) + 1);
    const totalCount = await service.members.count();
    const keyOf = (it: Member): (number | string)[] => [it.caught, it.shiny, it.handle];
    return pageOf({ name: 'members', totalCount, itemsAfter: () => members, keyOf }, page);
  },

  member(_, { handle }, { service, caller }) {
    requireToken(caller);
    return service.members.find(checkHandle(handle));
  },

  async whoHas(_, input, { service, caller }) {
    requireToken(caller);
    const { pokedex } = service.blank;
    const choice = chooseOfficialSpecies(pokedex, input.species, 'searched');
    const { species } = choice;
    const form = resolveForm(pokedex.catalog, choice, input);
    const offers = await service.members.whoHas({
      species: species.number,
      shiny: input.shiny ?? undefined,
      appearances: appearancesOf(pokedex.catalog, species, { form, gender: input.gender ?? null }),
      take: checkPageSize(input.first),
    });
    return offers.map(({ member, pokemon }) => ({
      member,
      pokemon: { ...pokemon, sharedBy: { handle: member.handle, pokedex } },
    }));
  },
};

export const MembersMutation: MutationResolvers = {
  async setVisible(_, { visible }, context) {
    requireToken(context.caller);
    await context.service.trainers.setVisible(trainerOf(context.caller), visible);
    const { version } = await context.load();
    return { trainer: version, revision: version.revision, madeRevision: false };
  },
};
