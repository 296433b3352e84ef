// A change waits here, and in the browser's storage, until the server has answered it. Each keeps
// its idempotency key, so it is made once however often, and from whichever tab, it is sent.
import { computed, effect, signal } from '@preact/signals';
import { newIdempotencyKey } from 'pokedex-server/client';
import { codeOf, isPassing } from '../api/errors.js';
import { pause, RETRY_MILLISECONDS } from './retrying.js';
import { canEdit, client, clientFor, trainer } from './session.js';
import { storeChange, storedChanges, unstoreChange } from './stored-changes.js';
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

const all = signal<readonly Waiting[]>([]);
/** Of the changes that this tab has asked for, as the trainer that it now shows. */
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

/** Of two with one key, the later counts. */
function inOrder(changes: readonly Waiting[]): Waiting[] {
  return [...new Map(changes.map((it) => [it.key, it])).values()].sort((a, b) => a.at - b.at);
}

function put(change: Waiting): void {
  if (!storeChange(change)) onlyInMemory.add(change.key);
  all.value = inOrder([...all.value, change]);
}

/** Takes on what other tabs have left waiting, and lets go of what they have sent. */
function catchUp(): void {
  const own = all.value.filter(({ key }) => askers.has(key) || onlyInMemory.has(key));
  all.value = inOrder([...storedChanges(), ...own]);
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
  unstoreChange(key);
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
  const shutOut = ['POWERED_OFF', 'UNAUTHENTICATED', 'FORBIDDEN'];
  return isPassing(error) || shutOut.includes(codeOf(error) ?? '');
}

async function send(change: Waiting): Promise<void> {
  const { query, variables, key, handle, undoes } = change;
  // Another tab has sent the change that it was to undo, and takes care of this one too.
  if (undoes && variables.revision === undefined) {
    settle(change, undefined);
    return;
  }
  try {
    // It names its own trainer, so it reaches no other whatever the page has switched to.
    const api = clientFor(handle);
    const options = { retry: { attempts: 1 } };
    const { made } = await api.request<{ made: Made }>(query, { ...variables, key }, options);
    settle(change, made);
    isStalled.value = false;
    refresh();
  } catch (error) {
    isStalled.value = mustWait(error);
    refresh();
    if (isStalled.value) await pause(RETRY_MILLISECONDS);
    else settle(change, undefined, error);
  }
}

/**
 * The promise gives undefined for an undo of what turned out not to be made. It is left open if the
 * page goes to another trainer, to whom the answer, and its revision, would mean nothing.
 */
export function post(change: Change): { key: string; made: Promise<Made | undefined> } {
  catchUp();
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
  catchUp();
  client.subscribe(() => askers.clear());
  // A tab that is open sends its own changes, so it is given the time to.
  let timer: ReturnType<typeof setTimeout> | undefined;
  addEventListener('storage', () => {
    clearTimeout(timer);
    timer = setTimeout(catchUp, RETRY_MILLISECONDS);
  });
  addEventListener('pageshow', catchUp);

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
