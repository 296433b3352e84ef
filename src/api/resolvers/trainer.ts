import { requirePoweredOn } from '../../domain/commands/power.js';
import { checkHandle } from '../../domain/fields.js';
import { firstOf } from '../../domain/first-of.js';
import { historyKey } from '../../domain/pokedex.js';
import type { HistoryEntry } from '../../domain/records.js';
import { secretId } from '../../service/secrets.js';
import { requireAdmin, requireHost } from '../access.js';
import type {
  MutationResolvers,
  QueryResolvers,
  TrainerResolvers,
} from '../generated/resolvers.js';
import { checkPageSize, pageOf, readCursor } from '../paging.js';

export const Trainer: TrainerResolvers = {
  // Not `trainerId`: until the first change that is drawn anew, and a cache would lose track of it.
  id: ({ handle }) => handle,
  name: ({ pokedex }) => pokedex.trainer.name,
  poweredOn: ({ pokedex }) => pokedex.trainer.poweredOn,
  hasShareKey: async ({ trainerId }, _, { service }) =>
    (await service.accounts.sharing(trainerId)).shareKeyHash !== null,
  async shareKeyId({ trainerId }, _, { service }) {
    const { shareKeyHash } = await service.accounts.sharing(trainerId);
    return shareKeyHash && secretId(shareKeyHash);
  },
  visible: async ({ trainerId }, _, { service }) =>
    (await service.accounts.sharing(trainerId)).visible,
  history({ pokedex }, { list, ...page }) {
    const entries = requirePoweredOn(pokedex).history[list];
    return pageOf<HistoryEntry, [key: number]>(
      {
        name: `history ${list}`,
        totalCount: entries.size,
        keyOf: (entry) => [historyKey(entry)],
        itemsAfter: (key) => entries.values(key && key[0] + 1),
      },
      page,
    );
  },
  recentCaptures: ({ pokedex }, { first }) =>
    firstOf(requirePoweredOn(pokedex).history.CAPTURES.values(), checkPageSize(first)),
  recentSightings: ({ pokedex }, { first }) =>
    firstOf(requirePoweredOn(pokedex).history.SIGHTINGS.values(), checkPageSize(first)),
};

export const AccountQuery: QueryResolvers = {
  async allTrainers(_, page, { service, caller }) {
    requireAdmin(caller);
    const after =
      page.after == null ? '' : checkHandle(String(readCursor('trainers', page.after)[0]));
    const accounts = await service.accounts.list(after, checkPageSize(page.first) + 1);
    const totalCount = await service.accounts.count();
    return pageOf(
      { name: 'trainers', totalCount, itemsAfter: () => accounts, keyOf: ({ handle }) => [handle] },
      page,
    );
  },
};

export const AccountMutation: MutationResolvers = {
  createTrainer(_, { handle, name }, { service, caller }) {
    requireHost(caller);
    return service.trainers.create(checkHandle(handle), name ?? checkHandle(handle));
  },

  async deleteTrainer(_, args, { service, caller }) {
    requireAdmin(caller);
    const handle = checkHandle(args.handle);
    await service.trainers.delete(handle);
    return { handle };
  },
};
