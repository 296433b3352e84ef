import { requirementsIn } from '../../catalog/requirements.js';
import { homeOfTraded } from '../../domain/commands/trade.js';
import { checkHandle } from '../../domain/fields.js';
import { LIMITS } from '../../domain/limits.js';
import type { Evolution } from '../../domain/official-species.js';
import {
  received,
  sideOf,
  tradeEvolutions,
  type Trade as TradeRecord,
  type TradedPokemon,
  type Trader,
} from '../../domain/trade.js';
import { requireToken } from '../access.js';
import type { Context } from '../context.js';
import type { MutationResolvers, QueryResolvers, TradeResolvers } from '../generated/resolvers.js';
import { parsePokemonId } from '../ids.js';
import { checkPageSize } from '../paging.js';
import type { ShownPokemon } from './pokemon.js';

export async function findTrade(
  { service, caller }: Context,
  id: string,
): Promise<TradeRecord | null> {
  requireToken(caller);
  const [trade] = await service.trades(caller.handle, { id, take: 1 });
  return trade ?? null;
}

/** Each request's lists, by `open`. One may hold 12,000 Pokémon, so aliases must not each read it. */
const lists = new WeakMap<Context, Map<boolean | null, Promise<TradeRecord[]>>>();

/** Likewise. */
const outdated = new WeakMap<TradeRecord, Promise<boolean>>();

export const TradesQuery: QueryResolvers = {
  async trades(_, { open = null, first }, context) {
    requireToken(context.caller);
    const take = LIMITS.listedTrades;
    checkPageSize(first, take);
    const read = lists.get(context) ?? new Map<boolean | null, Promise<TradeRecord[]>>();
    const list = read.get(open) ?? context.service.trades(context.handle, { open, take });
    lists.set(context, read.set(open, list));
    return (await list).slice(0, first);
  },

  trade: (_, { id }, context) => findTrade(context, id),
};

export const TradesMutation: MutationResolvers = {
  offerTrade(_, args, context) {
    const to = checkHandle(args.to);
    const give = args.give.map((id) => parsePokemonId(context.handle, id).id);
    const get = args.get.map((id) => parsePokemonId(to, id).id);
    const { fingerprints, idempotencyKey } = args;
    return context.change('OFFER_TRADE', { to, give, get, fingerprints }, idempotencyKey);
  },

  acceptTrade: (_, { id, idempotencyKey }, context) =>
    context.change('ACCEPT_TRADE', id, idempotencyKey),

  cancelTrade: (_, { id, idempotencyKey }, context) =>
    context.change('CANCEL_TRADE', id, idempotencyKey),
};

function shown(
  { handle }: Trader,
  side: readonly TradedPokemon[],
  { service }: Context,
): ShownPokemon[] {
  return side.map((traded) => ({
    ...traded.pokemon,
    sharedBy: { handle, pokedex: homeOfTraded(service.blank.pokedex, traded) },
  }));
}

function mustBeTradedFor({ condition }: Evolution): string | undefined {
  return requirementsIn(condition).find(({ kind }) => kind === 'TRADE_FOR')?.species;
}

export const Trade: TradeResolvers = {
  incoming: ({ to }, _, { handle }) => to.handle === handle,
  give: ({ from, give }, _, context) => shown(from, give, context),
  get: ({ to, get }, _, context) => shown(to, get, context),
  outdated(trade, _, { service }) {
    if (trade.state !== 'OPEN') return false;
    const answer = outdated.get(trade) ?? service.isOutdated(trade);
    outdated.set(trade, answer);
    return answer;
  },
  received: (trade, _, { ownPokedex, version }) =>
    received(ownPokedex, sideOf(trade, version.trainerId)),
  evolutions: (trade, _, { ownPokedex, version }) =>
    tradeEvolutions(ownPokedex, sideOf(trade, version.trainerId), mustBeTradedFor),
};
