// A change waits here, and in the browser's storage, until the server has answered it. Each keeps
// its idempotency key, so it is made once however often, and from whichever tab, it is sent.
import { t } from '@lingui/core/macro';
import { batch, computed, signal } from '@preact/signals';
import { newIdempotencyKey } from 'pokedex-server/client';
import { isPastUndoing } from '../api/errors.js';
import { isStep, wordsFor, type Intent } from './intents.js';
import { RETRY_MILLISECONDS } from './retrying.js';
import { client, isReader, readAt, revision, trainer } from './session.js';
import { addStep, dropSteps } from './steps.js';
import { storeChange, storedChanges, unstoreChange, type PendingChange } from './stored-changes.js';
import { showError } from './toasts.js';

/** What a mutation answers. If `madeRevision` is false, the revision is someone else's. */
export interface ChangeResult {
  readonly revision?: number;
  readonly madeRevision?: boolean;
}

export interface PostedChange<Payload> {
  readonly key: string;
  readonly made: Promise<Payload>;
}

/** Why a change is not sent until the trainer says so: its age, or an error that may be mended. */
export type Hold = 'old' | { readonly error: unknown };

/** What the promise of a discarded change rejects with. */
export class Discarded extends Error {}

interface Resolvers {
  readonly resolve: (made: ChangeResult | undefined) => void;
  readonly reject: (error: unknown) => void;
}

/** Of every trainer, in order. */
export const everyChange = signal<readonly PendingChange[]>([]);
export const holds = signal<ReadonlyMap<string, Hold>>(new Map());
const answered = signal<readonly (PendingChange & { revision: number; answeredAt: number })[]>([]);
/** For the changes that this tab posted as the current trainer. */
const resolversByKey = new Map<string, Resolvers>();
/** Those that the storage had no room for, such as a large file. */
const onlyInMemory = new Set<string>();
/** A tab keeps its own changes until it has their answers, so it must be told of one that is discarded. */
const discards = new BroadcastChannel('pokedex:discards');

/** Until the page knows whose Pokédex it shows, everyone's. In another's Pokédex, none. */
export const waiting = computed(() =>
  isReader.value
    ? []
    : everyChange.value.filter(({ handle }) => handle === (trainer.value?.handle ?? handle)),
);

/** Those that go by themselves: not held, nor behind a held one that they undo or share a slot with. */
export const queued = computed(() => {
  const blocked = new Set<string>();
  return waiting.value.filter(({ key, undoes = '', overlay }) => {
    const slots = overlay?.marks.map(([slot]) => slot) ?? [];
    const mustWait = holds.value.has(key) || [undoes, ...slots].some((it) => blocked.has(it));
    if (mustWait) for (const it of [key, ...slots]) blocked.add(it);
    return !mustWait;
  });
});

export function isBeingUndone({ key }: PendingChange): boolean {
  return waiting.value.some(({ undoes }) => undoes === key);
}

const unread = computed(() =>
  answered.value.filter(
    (one) =>
      !isReader.value &&
      one.handle === trainer.value?.handle &&
      one.revision > revision.value &&
      one.answeredAt >= readAt.value,
  ),
);

/** Asked for and not refused, but not yet in the slots that the page has from the server. */
export const unshown = computed(() =>
  [...unread.value, ...waiting.value].filter(
    (change) => typeof holds.value.get(change.key) !== 'object' && !isBeingUndone(change),
  ),
);

/** Of two with one key, the later counts. */
function inOrder(changes: readonly PendingChange[]): PendingChange[] {
  return [...new Map(changes.map((it) => [it.key, it])).values()].sort((a, b) => a.at - b.at);
}

function put(change: PendingChange): void {
  if (!storeChange(change)) onlyInMemory.add(change.key);
  everyChange.value = inOrder([...everyChange.value, change]);
}

/** Picks up the changes that other tabs left waiting, and drops those that they have sent. */
export function catchUp(): void {
  const own = everyChange.value.filter(
    ({ key }) => resolversByKey.has(key) || onlyInMemory.has(key),
  );
  everyChange.value = inOrder([...storedChanges(), ...own]);
}

export function setHold(key: string, hold: Hold | undefined): void {
  const others = [...holds.value].filter(([other]) => other !== key);
  holds.value = new Map(hold ? [...others, [key, hold]] : others);
}

/** With neither `made` nor `error`, there was nothing to do. */
export function settle(change: PendingChange, made?: ChangeResult, error?: unknown): void {
  const { key } = change;
  const madeRevision = made?.madeRevision === false ? undefined : made?.revision;
  const undos = everyChange.value.filter(({ undoes }) => undoes === key);
  batch(() => {
    if (madeRevision && change.overlay) {
      answered.value = [
        ...unread.value,
        { ...change, revision: madeRevision, answeredAt: Date.now() },
      ];
    }
    if (madeRevision && isStep(change)) addStep(change, madeRevision);
    if (change.kind === 'Undo' && (made ?? isPastUndoing(error)))
      dropSteps(change.handle, (step) => step.revision === change.variables.revision);
    for (const undo of undos) {
      if (madeRevision) put({ ...undo, variables: { revision: madeRevision } });
      else settle(undo);
    }
    unstoreChange(key);
    onlyInMemory.delete(key);
    setHold(key, undefined);
    everyChange.value = everyChange.value.filter((other) => other.key !== key);
  });
  const resolvers = resolversByKey.get(key);
  resolversByKey.delete(key);
  if (!error) resolvers?.resolve(made);
  else if (resolvers) resolvers.reject(error);
  else if (!(error instanceof Discarded)) showError(wordsFor(change), error);
}

/**
 * The promise gives undefined for an undo of what turned out not to be made. It is left open if the
 * page goes to another trainer, to whom the answer, and its revision, would mean nothing.
 */
export function post(intent: Intent): PostedChange<ChangeResult | undefined> {
  catchUp();
  const key = newIdempotencyKey();
  const at = Math.max(Date.now(), (everyChange.value.at(-1)?.at ?? 0) + 1);
  const made = new Promise<ChangeResult | undefined>((resolve, reject) =>
    resolversByKey.set(key, { resolve, reject }),
  );
  put({ ...intent, key, at, handle: trainer.value?.handle ?? '' });
  return { key, made };
}

/** Sends one that was held. */
export function approve(change: PendingChange): void {
  const undos = waiting.value.filter(({ undoes }) => undoes === change.key);
  for (const one of [change, ...undos]) put({ ...one, approvedAt: Date.now() });
  setHold(change.key, undefined);
}

function drop(key: string): void {
  const change = everyChange.value.find((one) => one.key === key);
  if (change) settle(change, undefined, new Discarded(t`It was discarded.`));
}

export function discard({ key }: PendingChange): void {
  drop(key);
  discards.postMessage(key);
}

export function openOutbox(): void {
  catchUp();
  client.subscribe(() => resolversByKey.clear());
  discards.onmessage = ({ data }: MessageEvent<string>) => drop(data);
  // A tab that is open sends its own changes, so it is given the time to.
  let timer: ReturnType<typeof setTimeout> | undefined;
  addEventListener('storage', () => {
    clearTimeout(timer);
    timer = setTimeout(catchUp, RETRY_MILLISECONDS);
  });
  addEventListener('pageshow', catchUp);
  addEventListener('beforeunload', (event) => onlyInMemory.size > 0 && event.preventDefault());
}
