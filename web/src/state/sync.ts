// Keeps the page at the server's revision: by the slots that each change gives, or by reading again.
import { computed, effect, untracked } from '@preact/signals';
import { watchChanges } from 'pokedex-server/client/live';
import { codeOf, isOutage, reasonOf } from '../api/errors.js';
import { ChangesDocument, type ChangesSubscription } from '../api/generated/first-load/graphql.js';
import { language } from './locale.js';
import { forgetLastKnown, showLastKnown } from './last-known.js';
import { applyPatch, type Patch } from './patch.js';
import { forgetTrainer, read } from './read.js';
import { pause, RETRY_MILLISECONDS } from './retrying.js';
import * as session from './session.js';
import { announceOffers, announceOutcome } from './trade-notices.js';

/** The least time between two reads, so that a burst of changes costs few requests. */
const MIN_REFRESH_MS = 250;
/** How long the server may take before the page does without it, or without its subscription. */
const PATIENCE_MS = 1500;
/** The reader of another's Pokédex has no subscription. */
const POLL_MILLISECONDS = 10_000;

/** Revisions that are ahead of the page. One with no patch has to be read. */
const ahead = new Map<number, Patch | undefined>();
let isReading = false;
let wake = (): void => undefined;

export function refresh(): void {
  wake();
}

function catchUp(): void {
  if (isReading) return;
  for (let next = session.revision.value + 1; ahead.has(next); next++) {
    if (!applyPatch(next, ahead.get(next))) refresh();
    if (session.revision.value < next) return;
    ahead.delete(next);
  }
}

function hear(revision: number, patch: Patch | undefined): void {
  if (revision <= session.revision.value && !isReading) return;
  ahead.set(revision, patch ?? ahead.get(revision));
  catchUp();
}

/** A change of the page's own was answered. Without a patch, the subscription should bring one. */
export function expectRevision(revision: number, patch?: Patch): void {
  session.client.value.noteRevision(revision);
  if (patch) hear(revision, patch);
  setTimeout(
    () => session.revision.value < revision && refresh(),
    session.isLive.value ? PATIENCE_MS : 0,
  );
}

async function readOnce(signal: AbortSignal): Promise<void> {
  const timer = setTimeout(() => void showLastKnown(signal), PATIENCE_MS);
  ahead.clear();
  isReading = true;
  try {
    await read(signal);
  } finally {
    clearTimeout(timer);
    if (!signal.aborted) isReading = false;
  }
  catchUp();
}

async function keepReading(signal: AbortSignal): Promise<void> {
  const isCurrent = (): boolean => !signal.aborted;
  while (isCurrent()) {
    const woken = new Promise<void>((resolve) => (wake = resolve));
    try {
      await readOnce(signal);
      if (session.isReader.value) await Promise.race([woken, pause(POLL_MILLISECONDS)]);
      else await Promise.all([woken, pause(MIN_REFRESH_MS)]);
    } catch (error) {
      if (isOutage(error)) await showLastKnown(signal);
      if (!isCurrent()) return;
      const isSignedOut = codeOf(error) === 'UNAUTHENTICATED';
      const isGone = isSignedOut || reasonOf(error)?.kind === 'UNKNOWN_MEMBER';
      if (isGone) forgetTrainer();
      if (isSignedOut && !session.shareKey.value) forgetLastKnown();
      // The power went off between two requests, which the next read finds out.
      if (codeOf(error) !== 'POWERED_OFF') session.failure.value = error;
      await (isGone ? woken : Promise.race([woken, pause(RETRY_MILLISECONDS)]));
    }
  }
}

/** Undefined if more than slots has changed. */
function patchOf(change: ChangesSubscription['changes'], listKey: string): Patch | undefined {
  const { national, listed, checklists, removedChecklistIds, trade, trainer } = change;
  const isAllElseSame =
    !trade &&
    checklists.length + removedChecklistIds.length === 0 &&
    trainer.name === session.trainer.value?.name &&
    trainer.poweredOn === session.trainer.value.poweredOn;
  return national && listed && isAllElseSame ? { listKey, national, listed } : undefined;
}

async function keepWatching(signal: AbortSignal): Promise<void> {
  const [api, listKey] = [session.client.value, session.listKey.value];
  const variables = { list: session.choices.value };
  function onConnection(isConnected: boolean): void {
    if (signal.aborted) return;
    session.isLive.value = isConnected;
    if (!isConnected) refresh();
  }
  while (!signal.aborted) {
    try {
      const after = session.revision.value;
      const options = { document: ChangesDocument, variables, after, signal, onConnection };
      for await (const change of watchChanges(api, options)) {
        if (change.trade) announceOutcome(change.trade);
        hear(change.revision, patchOf(change, listKey));
      }
    } catch {
      // Say the token was revoked. A read tells why.
      refresh();
      await pause(RETRY_MILLISECONDS);
    }
  }
}

/** Runs `work`, and starts it afresh whenever a signal that `dependOn` reads has changed. */
function restartOn(dependOn: () => unknown, work: (signal: AbortSignal) => Promise<void>): void {
  effect(() => {
    if (!dependOn()) return undefined;
    const run = new AbortController();
    untracked(() => void work(run.signal));
    return () => run.abort();
  });
}

export function startSync(): void {
  const { client, checklistId, listKey, isReader, checklist, trainer, isLive } = session;
  client.subscribe(forgetTrainer);
  session.offers.subscribe(announceOffers);
  restartOn(() => [client.value, checklistId.value, language.value], keepReading);

  const canWatch = computed(
    () => trainer.value !== undefined && !isReader.value && !checklist.value?.problem,
  );
  restartOn(
    () => canWatch.value && [client.value, listKey.value],
    (signal) => {
      signal.addEventListener('abort', () => (isLive.value = false));
      return keepWatching(signal);
    },
  );
  addEventListener('online', refresh);
}
