// Offering, accepting and cancelling. Each is decided while both trainers are locked, and gives both a revision.
import { randomUUID } from 'node:crypto';
import { requirePoweredOn } from '../domain/commands/power.js';
import { exchange, termsOf, type Offer } from '../domain/commands/trade.js';
import { Draft } from '../domain/draft.js';
import { PokedexError, quote, refusal } from '../domain/errors.js';
import { LIMITS } from '../domain/limits.js';
import type { Trade, Trader } from '../domain/trade.js';
import type { Reader } from '../store/reader.js';
import type { Command, Decision } from './command.js';
import type { PokedexVersion } from './pokedex-version.js';
import { requireOtherOn, unknownMember } from './refuse-member.js';

type TradeCommand = Command<{ readonly trade: Trade }>;

function traderOf({ trainerId: id, handle, pokedex }: PokedexVersion): Trader {
  return { id, handle, name: pokedex.trainer.name };
}

function decided(trade: Trade, draft: Draft, partnerDraft?: Draft): Decision<{ trade: Trade }> {
  return { draft, partnerDraft, trade, result: { trade } };
}

async function refuseTooManyOffers(reader: Reader, from: Trader, to: Trader): Promise<void> {
  const { offersOut, offersWaiting } = LIMITS;
  if ((await reader.countOpenOffers({ fromId: from.id })) >= offersOut) {
    const message = `A trainer may have at most ${offersOut} open offers. Cancel one first.`;
    throw refusal('LIMIT_EXCEEDED', message, { kind: 'TOO_MANY_OFFERS', limit: offersOut });
  }
  if ((await reader.countOpenOffers({ toId: to.id })) >= offersWaiting) {
    const message = `${quote(to.handle)} already has ${offersWaiting} offers waiting, which is the most.`;
    const reason = { kind: 'TOO_MANY_OFFERS', limit: offersWaiting, given: to.handle } as const;
    throw refusal('LIMIT_EXCEEDED', message, reason);
  }
}

export function offerTrade(offer: Offer & { readonly to: string }): TradeCommand {
  return {
    input: offer,
    async findPartner(handle, reader) {
      if (offer.to !== handle) return (await reader.members.find(offer.to))?.handle;
      throw new PokedexError('BAD_USER_INPUT', 'A trainer cannot trade with themselves.');
    },
    async decide(own, reader, _, partner) {
      const draft = new Draft(requirePoweredOn(own.pokedex));
      if (!partner || !(await reader.members.find(offer.to))) throw unknownMember(offer.to);
      const [from, to] = [traderOf(own), traderOf(partner)];
      const terms = termsOf(own.pokedex, requireOtherOn(partner).pokedex, offer);
      await refuseTooManyOffers(reader, from, to);
      const times = { offeredAt: new Date().toISOString(), closedAt: null };
      const trade = { id: randomUUID(), state: 'OPEN', from, to, ...terms, ...times } as const;
      return decided(trade, draft, new Draft(partner.pokedex));
    },
  };
}

/** A command on an open trade of the trainer's. `close` is given it with its time of closing. */
function closing(
  id: string,
  close: (trade: Trade, draft: Draft, partner: PokedexVersion) => Decision<{ trade: Trade }>,
): TradeCommand {
  return {
    input: id,
    async findPartner(handle, reader) {
      const [trade] = await reader.trades(handle, { id, take: 1 });
      return trade && (trade.from.handle === handle ? trade.to : trade.from).handle;
    },
    async decide({ handle, pokedex }, reader, _, partner) {
      const draft = new Draft(requirePoweredOn(pokedex));
      const [trade] = await reader.trades(handle, { id, take: 1 });
      if (!trade || !partner) {
        const message = `This trainer has no trade with the id ${quote(id)}.`;
        throw refusal('BAD_USER_INPUT', message, { kind: 'UNKNOWN_TRADE' });
      }
      const { state } = trade;
      if (state !== 'OPEN') {
        const message = `The trade has already been ${state.toLowerCase()}.`;
        throw refusal('BAD_USER_INPUT', message, { kind: 'TRADE_CLOSED' }, { state });
      }
      return close({ ...trade, closedAt: new Date().toISOString() }, draft, partner);
    },
  };
}

export function acceptTrade(id: string): TradeCommand {
  return closing(id, (trade, draft, partner) => {
    if (trade.from.id !== partner.trainerId)
      throw new PokedexError('FORBIDDEN', `Only ${quote(trade.to.handle)} can accept this offer.`);
    const partnerDraft = new Draft(requireOtherOn(partner).pokedex);
    const moved = exchange(partnerDraft, draft, trade);
    return decided({ ...trade, ...moved, state: 'ACCEPTED' }, draft, partnerDraft);
  });
}

export function cancelTrade(id: string): TradeCommand {
  return closing(id, (trade, draft, { trainerId, pokedex }) => {
    const state = trade.from.id === trainerId ? 'DECLINED' : 'WITHDRAWN';
    // A Pokédex that is off gets no revision, or `powerOn` would pass over the edits to its file.
    const partnerDraft = pokedex.trainer.poweredOn ? new Draft(pokedex) : undefined;
    return decided({ ...trade, state }, draft, partnerDraft);
  });
}
