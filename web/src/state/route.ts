// What the address holds: the trainer, the view, the filters and the open species.
import { computed, signal } from '@preact/signals';
import { PokemonType, Region } from 'pokedex-server/client';

export const VIEWS = ['boxes', 'progress', 'activity', 'files'] as const;
export const STATUS_FILTERS = ['missing', 'unseen', 'seen', 'caught', 'unowned', 'shiny'] as const;
export const TYPES = Object.values(PokemonType);
/** In the order of the national Pokédex. */
export const REGIONS: readonly Region[] = [
  Region.Kanto,
  Region.Johto,
  Region.Hoenn,
  Region.Sinnoh,
  Region.Unova,
  Region.Kalos,
  Region.Alola,
  Region.Galar,
  Region.Hisui,
  Region.Paldea,
];

export type View = (typeof VIEWS)[number];
export type StatusFilter = (typeof STATUS_FILTERS)[number];

export interface Route {
  readonly trainer: string | undefined;
  readonly view: View;
  readonly q: string;
  readonly type: PokemonType | undefined;
  readonly region: Region | undefined;
  readonly status: StatusFilter | undefined;
  readonly species: string | undefined;
}

export const NO_FILTERS = { q: '', type: undefined, region: undefined, status: undefined };

function readAddress(): Route {
  const parameters = new URLSearchParams(location.search);
  const text = (name: string): string | undefined => parameters.get(name) || undefined;
  const oneOf = <Value extends string>(name: string, values: readonly Value[]): Value | undefined =>
    values.find((value) => value.toLowerCase() === text(name)?.toLowerCase());
  return {
    trainer: text('trainer'),
    view: oneOf('view', VIEWS) ?? 'boxes',
    q: text('q') ?? '',
    type: oneOf('type', TYPES),
    region: oneOf('region', REGIONS),
    status: oneOf('status', STATUS_FILTERS),
    species: text('species'),
  };
}

export const route = signal(readAddress());
export const view = computed(() => route.value.view);
export const term = computed(() => route.value.q.trim());

addEventListener('popstate', () => (route.value = readAddress()));

export function addressWith(changes: Partial<Route>): string {
  const next = { ...route.value, ...changes };
  const parts = Object.entries({
    ...next,
    view: next.view === 'boxes' ? undefined : next.view,
    type: next.type?.toLowerCase(),
    region: next.region?.toLowerCase(),
  }).filter((part): part is [string, string] => Boolean(part[1]));
  return location.pathname + (parts.length > 0 ? `?${new URLSearchParams(parts).toString()}` : '');
}

export function go(changes: Partial<Route>, { replace = false } = {}): void {
  const address = addressWith(changes);
  if (address === location.pathname + location.search) return;
  if (changes.view && changes.view !== view.value) scrollTo(0, 0);
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  route.value = readAddress();
}

/** How the address names a species. */
export function keyOf({ official, number }: { official: boolean; number: number }): string {
  return official ? String(number) : `made-up-${number}`;
}
