// The offer that is being put together.
import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ListedFragment, PartnerFragment } from '../../api/generated/graphql.js';
import { change } from '../../state/changes.js';
import { wordsFor } from '../../state/intents.js';
import { Discarded } from '../../state/outbox.js';
import { go, OWN_POKEDEX, route } from '../../state/route.js';
import { isReader, ownClient } from '../../state/session.js';
import { notice, showError } from '../../state/toasts.js';

export type Side = 'give' | 'get';

export interface Draft extends Readonly<Record<Side, readonly ListedFragment[]>> {
  readonly to: PartnerFragment;
}

/** It outlasts a look at the member's boxes, but not a change of trainer. */
export const draft = signal<Draft | undefined>(undefined);
ownClient.subscribe(() => (draft.value = undefined));

export function removeFromDraft(side: Side, id: string): void {
  const before = draft.value;
  draft.value = before && { ...before, [side]: before[side].filter((one) => one.id !== id) };
}

export function addToDraft(side: Side, pokemon: ListedFragment): void {
  const before = draft.value;
  if (before && !before[side].some(({ id }) => id === pokemon.id))
    draft.value = { ...before, [side]: [...before[side], pokemon] };
}

/** For one that has been read again. */
export function replaceInDraft(side: Side, pokemon: ListedFragment): void {
  const before = draft.value;
  const replace = (one: ListedFragment): ListedFragment => (one.id === pokemon.id ? pokemon : one);
  draft.value = before && { ...before, [side]: before[side].map(replace) };
}

/** What was already chosen for the same member stays. */
export function openDraft(to: PartnerFragment): void {
  if (draft.value?.to.handle !== to.handle) draft.value = { to, give: [], get: [] };
  const checklist = isReader.value ? undefined : route.value.checklist;
  go({ ...OWN_POKEDEX, checklist, view: 'trades' });
  scrollTo(0, 0);
}

/** The draft goes at once, so that it cannot be sent twice. It comes back if it is refused. */
export function sendDraft(): void {
  const sent = draft.value;
  if (!sent || sent.give.length + sent.get.length === 0) return;
  draft.value = undefined;
  const { handle, name } = sent.to;
  const sending = { text: t`Sending the offer…` };
  notice.value = sending;
  const idsOf = (side: Side): string[] => sent[side].map(({ id }) => id);
  // The offer may wait for a signal, and must be of these Pokémon as they were shown.
  const fingerprints = [...sent.give, ...sent.get].map(({ fingerprint }) => fingerprint);
  const offer = { to: handle, give: idsOf('give'), get: idsOf('get'), fingerprints };
  change('OfferTrade', offer, name).made.then(
    () => (notice.value = { text: t`Offered a trade to ${name}.` }),
    (error: unknown) => {
      if (notice.value === sending) notice.value = undefined;
      if (error instanceof Discarded) return;
      draft.value ??= sent;
      showError(wordsFor({ kind: 'OfferTrade', subject: name }), error);
    },
  );
}
