// A change waits here, and in the browser's storage, until the server has answered it. Each keeps
// its idempotency key, so it is made once however often, and from whichever tab, it is sent.
import { computed, effect, signal } from '@preact/signals';
import { newIdempotencyKey } from 'pokedex-server/client';
import { codeOf, isPassing } from '../api/errors.js';
import { pause, RETRY_MILLISECONDS } from './retrying.js';
import { canEdit, client, trainer } from './session.js';
import { store, stored, storedNames } from './storage.js';
import { refresh } from './sync.js';
import { complain } from './toasts.js';

/** What a mutation answers. If `madeRevision` is false, the revision is someone else's. */
export interface Made {
  readonly revision?: number;
  readonly madeRevision?: boolean;
}

export interface Change {
  /** Completes "Could not …". */
  readonly what: string;
  readonly query: string;
  readonly variables: Readonly<Record<string, unknown>>;
  /** The key of a waiting change, whose revision this one undoes. */
  readonly undoes?: string | undefined;
}

export interface Waiting extends Change {
  readonly key: string;
  readonly handle: string;
  /** Orders them. */
  readonly at: number;
}

interface Asker {
  readonly resolve: (made: Made | undefined) => void;
  readonly reject: (error: unknown) => void;
}

const PREFIX = 'outbox:';

function readStored(): Waiting[] {
  return storedNames()
    .filter((name) => name.startsWith(PREFIX))
    .flatMap((name) => (JSON.parse(stored(name) ?? 'null') as Waiting | null) ?? [])
    .sort((a, b) => a.at - b.at);
}

const all = signal<readonly Waiting[]>(readStored());
const askers = new Map<string, Asker>();
/** Those that the storage had no room for, such as a large file. */
const onlyInMemory = new Set<string>();

/** Until the page knows whose Pokédex it shows, everyone's. */
export const waiting = computed(() =>
  all.value.filter(({ handle }) => handle === (trainer.value?.handle ?? handle)),
);
/** Answered, but not yet in what the page has read. */
export const answered = signal<readonly (Waiting & Made)[]>([]);
export const isStalled = signal(false);

function put(change: Waiting): void {
  if (!store(PREFIX + change.key, JSON.stringify(change))) onlyInMemory.add(change.key);
  all.value = [...all.value.filter(({ key }) => key !== change.key), change].sort(
    (a, b) => a.at - b.at,
  );
}

/** With no `made`, there was nothing to do. */
function settle(change: Waiting, made: Made | undefined, error?: unknown): void {
  const { key, what } = change;
  const unread = answered.value.filter(
    ({ revision = 0 }) => revision > (trainer.value?.revision ?? 0),
  );
  if (made) answered.value = [...unread, { ...change, revision: made.revision ?? 0 }];
  for (const undo of all.value.filter(({ undoes }) => undoes === key)) {
    if (made && made.madeRevision !== false)
      put({ ...undo, variables: { revision: made.revision } });
    else settle(undo, undefined);
  }
  store(PREFIX + key, null);
  onlyInMemory.delete(key);
  all.value = all.value.filter((other) => other.key !== key);
  const asker = askers.get(key);
  askers.delete(key);
  if (!error) asker?.resolve(made);
  else if (asker) asker.reject(error);
  else complain(what, error);
}

/** These are no verdict on the change, which can be sent once the page is let in again. */
function mustWait(error: unknown): boolean {
  return isPassing(error) || ['POWERED_OFF', 'UNAUTHENTICATED'].includes(codeOf(error) ?? '');
}

async function send(change: Waiting): Promise<void> {
  const { query, variables, key, undoes } = change;
  // Another tab has sent the change that it was to undo, and takes care of this one too.
  if (undoes && variables.revision === undefined) {
    settle(change, undefined);
    return;
  }
  try {
    const options = { retry: { attempts: 1 } };
    settle(
      change,
      (await client.value.request<{ made: Made }>(query, { ...variables, key }, options)).made,
    );
    isStalled.value = false;
    refresh();
  } catch (error) {
    isStalled.value = mustWait(error);
    refresh();
    if (isStalled.value) await pause(RETRY_MILLISECONDS);
    else settle(change, undefined, error);
  }
}

/** The promise gives undefined for an undo of what turned out not to be made. */
export function post(change: Change): { key: string; made: Promise<Made | undefined> } {
  const key = newIdempotencyKey();
  const at = Math.max(Date.now(), (all.value.at(-1)?.at ?? 0) + 1);
  const made = new Promise<Made | undefined>((resolve, reject) =>
    askers.set(key, { resolve, reject }),
  );
  put({ ...change, key, at, handle: trainer.value?.handle ?? '' });
  return { key, made };
}

/** For what must come after the changes before it, such as an export. */
export async function allSent(): Promise<void> {
  while (waiting.value.length > 0) {
    if (isStalled.value) throw new Error('Some changes are still waiting for the server.');
    await pause(50);
  }
}

/** One at a time, in the order in which they were asked for. */
export function startSending(): void {
  const isSending = signal(false);
  effect(() => {
    const [next] = waiting.value;
    if (!next || !canEdit.value || isSending.value) return;
    isSending.value = true;
    void Promise.resolve(next)
      .then(send)
      .finally(() => (isSending.value = false));
  });
  addEventListener('beforeunload', (event) => onlyInMemory.size > 0 && event.preventDefault());
}
