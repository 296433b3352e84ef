// The server is the truth: after any change, made here or elsewhere, the page reads it again.
import { batch, effect, untracked } from '@preact/signals';
import type { PokedexClient } from 'pokedex-server/client';
import { watchChanges } from 'pokedex-server/client/live';
import { allPages } from '../api/all-pages.js';
import { codeOf } from '../api/errors.js';
import {
  CatalogDocument,
  RecordsDocument,
  RevisionsDocument,
  WhoamiDocument,
  type WhoamiQuery,
} from '../api/generated/graphql.js';
import { token } from './preferences.js';
import { catalog, client, failure, isLive, phase, records, revision, trainer } from './session.js';

/** The least time between two reads, so that a burst of changes costs few requests. */
const BREATH_MILLISECONDS = 250;
const RETRY_MILLISECONDS = 3000;

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Undefined for a visitor: tokens are on, and the page has none. */
async function identify(api: PokedexClient): Promise<WhoamiQuery['trainer'] | undefined> {
  try {
    return (await api.request(WhoamiDocument, {}, { retry: { attempts: 2 } })).trainer;
  } catch (error) {
    if (codeOf(error) === 'UNAUTHENTICATED' && !token.value) return undefined;
    throw error;
  }
}

async function read(api: PokedexClient, signal: AbortSignal): Promise<void> {
  const who = await identify(api);
  const needsCatalog = catalog.value.length === 0 && who?.poweredOn !== false;
  const [species, seen] = await Promise.all([
    needsCatalog &&
      allPages(async (after) => (await api.request(CatalogDocument, { after })).allSpecies),
    who?.poweredOn &&
      allPages(async (after) => (await api.request(RecordsDocument, { after })).allSpecies),
  ]);
  if (signal.aborted) return;
  batch(() => {
    if (species) catalog.value = species.filter(({ official }) => official);
    records.value = seen || [];
    trainer.value = who;
    phase.value = who ? (who.poweredOn ? 'on' : 'off') : 'visitor';
    failure.value = undefined;
  });
}

let wake = (): void => undefined;

export function refresh(): void {
  wake();
}

async function keepReading(api: PokedexClient, signal: AbortSignal): Promise<void> {
  const isCurrent = (): boolean => !signal.aborted;
  let watching: Promise<void> | undefined;
  while (isCurrent()) {
    const woken = new Promise<void>((resolve) => (wake = resolve));
    try {
      await read(api, signal);
      if (trainer.value) watching ??= watch(api, signal).finally(() => (watching = undefined));
      await Promise.all([woken, pause(BREATH_MILLISECONDS)]);
    } catch (error) {
      // The power went off between two requests, which the next read finds out.
      if (isCurrent() && codeOf(error) !== 'POWERED_OFF') failure.value = error;
      await Promise.race([woken, pause(RETRY_MILLISECONDS)]);
    }
  }
}

async function watch(api: PokedexClient, signal: AbortSignal): Promise<void> {
  function onConnection(isConnected: boolean): void {
    if (signal.aborted) return;
    isLive.value = isConnected;
    if (!isConnected) refresh();
  }
  try {
    const options = { document: RevisionsDocument, after: revision.value, signal, onConnection };
    for await (const change of watchChanges(api, options)) {
      if (change.revision > revision.value) refresh();
    }
  } catch {
    // Say the token was revoked. A read tells why, or starts a new watch.
    await pause(RETRY_MILLISECONDS);
    setTimeout(refresh);
  }
}

/** Starts afresh whenever the trainer or the token changes. */
export function startSync(): void {
  effect(() => {
    const api = client.value;
    const session = new AbortController();
    phase.value = 'loading';
    trainer.value = undefined;
    records.value = [];
    failure.value = undefined;
    isLive.value = false;
    untracked(() => void keepReading(api, session.signal));
    return () => session.abort();
  });
}
