import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { ListedFragment, PartnerFragment } from '../../api/generated/graphql.js';
import { caller, hasNoTrainer, member, trainer } from '../../state/session.js';
import { addToDraft, openDraft, type Side } from './draft.js';

export function canTradeWith({ handle }: PartnerFragment): boolean {
  return handle !== caller.value?.handle && !hasNoTrainer.value && caller.value?.canWrite !== false;
}

interface Props {
  readonly to: PartnerFragment | null | undefined;
  /** What the offer starts with. */
  readonly pokemon?: ListedFragment;
  readonly side?: Side;
}

export function OfferButton({ to, pokemon, side = 'get' }: Props): VNode | null {
  if (!to || !canTradeWith(to)) return null;
  const open = (): void => {
    openDraft(to);
    if (pokemon) addToDraft(side, pokemon);
  };
  return <button onClick={open}>{t`Offer a trade`}</button>;
}

/** Beside a Pokémon of the Pokédex on show, if that is a member's. */
export function AskForButton({ pokemon }: { readonly pokemon: ListedFragment }): VNode | null {
  return member.value && pokemon.captured ? (
    <OfferButton to={trainer.value} pokemon={pokemon} />
  ) : null;
}
