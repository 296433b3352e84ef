// Sends what waits in the outbox, one change at a time and in order.
import { t } from '@lingui/core/macro';
import { batch, effect, signal } from '@preact/signals';
import type { ChecklistInput } from 'pokedex-server/client';
import { codeOf, isRetryable, reasonOf } from '../api/errors.js';
import type { MarkMutation } from '../api/generated/graphql.js';
import { MUTATIONS } from './intents.js';
import { everyChange, queued, setHold, settle, type ChangeResult } from './outbox.js';
import type { Patch } from './patch.js';
import { pause, RETRY_MILLISECONDS, withTimeLimit } from './retrying.js';
import { canEdit, clientFor, isReader, listKeyOf, trainer } from './session.js';
import type { PendingChange } from './stored-changes.js';
import { expectRevision, refresh } from './sync.js';

/** The server keeps a key for 24 hours. After that, a change whose answer was lost would run again. */
const MAX_AGE_MS = 23 * 60 * 60 * 1000;
/** A file is given the time to go over a poor link. */
const MIN_BYTES_PER_MS = 20;

type Made = ChangeResult & Partial<NonNullable<MarkMutation['made']>>;

/** Whether the change at the front has failed to get through. */
export const isStalled = signal(false);

/** No patch tells of a made-up species, which has no slot on the server. */
function patchOf({ variables, overlay }: PendingChange, made: Made): Patch | undefined {
  const { national, listed, madeRevision } = made;
  if (!national || !listed || !madeRevision) return undefined;
  if (overlay?.marks.some(([key]) => key.startsWith('made-up'))) return undefined;
  return { listKey: listKeyOf(variables.list as ChecklistInput | undefined), national, listed };
}

async function request(change: PendingChange, dropped: AbortSignal): Promise<Made> {
  const { kind, query = '', variables, key, handle } = change;
  const signal = withTimeLimit(dropped, JSON.stringify(variables).length / MIN_BYTES_PER_MS);
  // It names its own trainer, so it reaches no other whatever the page has switched to.
  const { made } = await clientFor(handle).request<{ made: Made }>(
    kind === 'Stored' ? query : MUTATIONS[kind].toString(),
    { ...variables, key },
    { retry: { attempts: 1 }, signal },
  );
  return made;
}

async function onFailure(change: PendingChange, error: unknown): Promise<void> {
  // Another trainer's Pokédex may stay off for ever, and must hold up nothing here.
  const code = reasonOf(error)?.kind === 'OTHER_POWERED_OFF' ? '' : (codeOf(error) ?? '');
  // These pass, and would stop any other change too.
  isStalled.value = isRetryable(error) || ['POWERED_OFF', 'UNAUTHENTICATED'].includes(code);
  refresh();
  if (isStalled.value) await pause(RETRY_MILLISECONDS);
  // These refuse the sender or the size, and not the change, so it is kept while the rest go on.
  else if (['FORBIDDEN', 'BAD_RESPONSE'].includes(code)) setHold(change.key, { error });
  else settle(change, undefined, error);
}

async function send(change: PendingChange): Promise<void> {
  const { key, variables, undoes, at, approvedAt = at } = change;
  if (Date.now() - approvedAt > MAX_AGE_MS) {
    setHold(key, 'old');
    return;
  }
  // Another tab has sent the change that it was to undo, and takes care of this one too.
  if (undoes && variables.revision === undefined) {
    settle(change);
    return;
  }
  const dropped = new AbortController();
  const stop = everyChange.subscribe((all) => {
    if (!all.some((one) => one.key === key)) dropped.abort();
  });
  try {
    const made = await request(change, dropped.signal).finally(stop);
    batch(() => {
      isStalled.value = false;
      settle(change, made);
      if (change.handle !== trainer.value?.handle || isReader.value) return;
      if (made.revision === undefined) refresh();
      else expectRevision(made.revision, patchOf(change, made));
    });
  } catch (error) {
    if (!dropped.signal.aborted) await onFailure(change, error);
  }
}

/** For what must come after the changes before it, such as an export. */
export async function allSent(): Promise<void> {
  while (queued.value.length > 0) {
    if (isStalled.value) throw new Error(t`Some changes are still waiting for the server.`);
    await pause(50);
  }
}

export function startSending(): void {
  const isSending = signal(false);
  effect(() => {
    const [next] = queued.value;
    if (!next) isStalled.value = false;
    if (!next || !canEdit.value || isSending.value) return;
    isSending.value = true;
    void Promise.resolve(next)
      .then(send)
      .finally(() => (isSending.value = false));
  });
}
