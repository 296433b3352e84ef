// The boxes as they were last read, kept in the browser to open on when there is no signal.
import { batch, computed, effect, type Signal } from '@preact/signals';
import { token } from './preferences.js';
import { route } from './route.js';
import * as session from './session.js';

/** Its name changes with the shape of what it holds. */
const CACHE = 'last-known-1';

/** Undefined on plain HTTP, where the page itself cannot be kept either. */
const storage = 'caches' in globalThis ? caches : undefined;

/** The names that each part is kept under. */
function namesNow(): Record<'catalog' | 'pokedex' | 'list' | 'plan', string> {
  const { trainer = '', checklist = '' } = route.peek();
  const nameOf = (parts: Record<string, string>): string =>
    `/last-known?${new URLSearchParams(parts).toString()}`;
  return {
    catalog: nameOf({}),
    pokedex: nameOf({ trainer }),
    list: nameOf({ trainer, checklist }),
    plan: nameOf({ trainer, checklist, view: 'plan' }),
  };
}

async function load<Value>(name: string): Promise<Value | undefined> {
  const response = await storage?.match(name, { cacheName: CACHE });
  return response?.json() as Promise<Value | undefined>;
}

type Part = keyof ReturnType<typeof namesNow>;

export function saveLastKnown(part: Part, value: unknown): void {
  const name = namesNow()[part];
  // The page is not told when an app's user signs out, so theirs would be shown to the next.
  if (!value || session.isReader.peek() || session.caller.peek()?.role === 'APP_USER') return;
  // With no room, the page only fails to open offline.
  storage
    ?.open(CACHE)
    .then((cache) => cache.put(name, Response.json(value)))
    .catch(() => undefined);
}

export async function loadLastKnown<Value>(part: Part): Promise<Value | undefined> {
  return session.isReader.peek() ? undefined : load<Value>(namesNow()[part]).catch(() => undefined);
}

function keep(part: Part, state: Pick<Signal<unknown>, 'value'>): void {
  effect(() => saveLastKnown(part, state.value));
}

export function forgetLastKnown(): void {
  storage?.delete(CACHE).catch(() => undefined);
}

export function startKeeping(): void {
  // A visitor keeps nothing, so the catalog is kept anew with each sign-in.
  keep(
    'catalog',
    computed(() => session.phase.value === 'on' && session.lastCatalog.value),
  );
  keep('pokedex', session.pokedex);
  keep('list', session.list);
  let owner = token.value;
  token.subscribe((next) => {
    if (next !== owner) forgetLastKnown();
    owner = next;
  });
}

/** Fills in what the page lacks. */
export async function showLastKnown(signal: AbortSignal): Promise<void> {
  if (session.isReader.value || (session.pokedex.value && !session.isListLoading.value)) return;
  const names = namesNow();
  const [catalog, pokedex, list] = await Promise.all([
    load<session.Catalog>(names.catalog),
    load<session.Pokedex>(names.pokedex),
    load<session.List>(names.list),
  ]).catch(() => []);
  if (signal.aborted || !catalog || session.isVisitor.value) return;
  batch(() => {
    session.lastCatalog.value ??= catalog;
    session.pokedex.value ??= pokedex;
    if (session.isListLoading.value) session.lastList.value = list;
  });
}
