// Tells of what other trainers have done: their offers, and their answers to ours.
import { plural, t } from '@lingui/core/macro';
import type { ChangesSubscription } from '../api/generated/graphql.js';
import type { Offer } from './session.js';
import { notice } from './toasts.js';

const announcedIds = new Set<string>();

function announce(text: string): void {
  notice.value = { text, view: 'trades' };
}

/** Each once, whether it has just come or came while the page was closed. */
export function announceOffers(offers: readonly Offer[]): void {
  const fresh = offers.filter(({ id }) => !announcedIds.has(id));
  for (const { id } of fresh) announcedIds.add(id);
  const [count, name] = [fresh.length, fresh[0]?.from.name];
  if (name === undefined) return;
  announce(plural(count, { one: `${name} offers you a trade.`, other: 'You have # new offers.' }));
}

export function announceOutcome(trade: NonNullable<ChangesSubscription['changes']['trade']>): void {
  const { state, incoming } = trade;
  const { name } = incoming ? trade.from : trade.to;
  if (state === 'ACCEPTED') announce(t`You traded with ${name}.`);
  if (state === 'DECLINED' && !incoming) announce(t`${name} declined your offer.`);
  if (state === 'WITHDRAWN' && incoming) announce(t`${name} withdrew an offer.`);
}
