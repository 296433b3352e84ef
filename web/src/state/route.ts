// What the address holds: the trainer, the view, the checklist, the filters and the open species.
import { computed, signal } from '@preact/signals';
import { Direction, Gender, PokemonOrder, PokemonType, Region } from 'pokedex-server/client';

export const VIEWS = [
  'boxes',
  'plan',
  'progress',
  'collection',
  'find',
  'trades',
  'members',
  'activity',
  'files',
] as const;
/** Those of another's Pokédex. */
export const SHARED_VIEWS = VIEWS.slice(0, VIEWS.indexOf('members'));
export const STATUS_FILTERS = [
  'missing',
  'unseen',
  'seen',
  'caught',
  'unowned',
  'shiny',
  'wanted',
  'for-trade',
] as const;
/** What Collection can be narrowed to. */
export const KINDS = ['caught', 'seen', 'shiny', 'for-trade', 'duplicates'] as const;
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
export type Kind = (typeof KINDS)[number];

/** An invite or a sign-in link. */
export interface EntryLink {
  readonly kind: 'invite' | 'signin';
  readonly secret: string;
}

export interface Route {
  readonly trainer: string | undefined;
  /** The member whose Pokédex is being read. */
  readonly member: string | undefined;
  /** The member who is being compared with. */
  readonly compare: string | undefined;
  readonly view: View;
  readonly checklist: string | undefined;
  // The boxes' filters.
  readonly q: string;
  readonly type: PokemonType | undefined;
  readonly region: Region | undefined;
  readonly status: StatusFilter | undefined;
  // Collection's filters and order.
  readonly name: string | undefined;
  readonly game: string | undefined;
  readonly tag: string | undefined;
  readonly ofType: PokemonType | undefined;
  readonly ofRegion: Region | undefined;
  readonly show: Kind | undefined;
  readonly order: PokemonOrder | undefined;
  readonly direction: Direction | undefined;
  // Find's conditions and order, as text that the view reads.
  readonly moves: string | undefined;
  readonly ability: string | undefined;
  readonly inGame: string | undefined;
  readonly types: string | undefined;
  readonly resists: string | undefined;
  readonly stage: string | undefined;
  readonly forms: string | undefined;
  readonly sort: string | undefined;
  // The open species.
  readonly species: string | undefined;
  readonly form: string | undefined;
  readonly gender: Gender | undefined;
  /** It is in the fragment, which a browser sends to no server and so to no log. */
  readonly share: string | undefined;
}

export const NO_FILTERS = { q: '', type: undefined, region: undefined, status: undefined };

/** In a share link, or by itself. */
export function shareKeyIn(text: string): string | undefined {
  return /(?:^|#share=)(pds_[\w-]*)/.exec(text)?.[1];
}

export function entryLinkIn(text: string): EntryLink | undefined {
  const [, kind, secret = ''] = /#(invite|signin)=([\w-]*)/.exec(text) ?? [];
  return kind ? { kind: kind as EntryLink['kind'], secret } : undefined;
}

/** Moves the secret from the address into the history entry, where a reload still finds it. */
function takeEntryLink(): EntryLink | undefined {
  const link = entryLinkIn(location.hash);
  if (link) history.replaceState({ entryLink: link }, '', location.pathname);
  return (history.state as { entryLink?: EntryLink } | null)?.entryLink;
}

function readAddress(): Route {
  const parameters = new URLSearchParams(location.search);
  const text = (name: string): string | undefined => parameters.get(name) || undefined;
  const oneOf = <Value extends string>(name: string, values: readonly Value[]): Value | undefined =>
    values.find((value) => value.toLowerCase() === text(name)?.toLowerCase());
  return {
    trainer: text('trainer'),
    member: text('member'),
    compare: text('compare'),
    view: oneOf('view', VIEWS) ?? 'boxes',
    checklist: text('checklist'),
    q: text('q') ?? '',
    type: oneOf('type', TYPES),
    region: oneOf('region', REGIONS),
    status: oneOf('status', STATUS_FILTERS),
    name: text('name'),
    game: text('game'),
    tag: text('tag'),
    ofType: oneOf('ofType', TYPES),
    ofRegion: oneOf('ofRegion', REGIONS),
    show: oneOf('show', KINDS),
    order: oneOf('order', Object.values(PokemonOrder)),
    direction: oneOf('direction', Object.values(Direction)),
    moves: text('moves'),
    ability: text('ability'),
    inGame: text('inGame'),
    types: text('types'),
    resists: text('resists'),
    stage: text('stage'),
    forms: text('forms'),
    sort: text('sort'),
    species: text('species'),
    form: text('form'),
    gender: oneOf('gender', Object.values(Gender)),
    share: shareKeyIn(location.hash),
  };
}

/** The one that the page was opened with, until it has been used or turned down. */
export const entryLink = signal(takeEntryLink());
export const route = signal(readAddress());
export const view = computed(() => route.value.view);
export const term = computed(() => route.value.q.trim());

addEventListener('popstate', () => {
  entryLink.value = takeEntryLink();
  route.value = readAddress();
});

export function closeEntryLink(): void {
  history.replaceState(null, '');
  entryLink.value = undefined;
}

export function addressWith(changes: Partial<Route>): string {
  const { share, ...next } = {
    ...route.value,
    ...('species' in changes && { form: undefined, gender: undefined }),
    ...changes,
  };
  const parts = Object.entries({
    ...next,
    view: next.view === 'boxes' ? undefined : next.view,
    type: next.type?.toLowerCase(),
    region: next.region?.toLowerCase(),
    ofType: next.ofType?.toLowerCase(),
    ofRegion: next.ofRegion?.toLowerCase(),
    gender: next.gender?.toLowerCase(),
    order: next.order?.toLowerCase(),
    direction: next.direction?.toLowerCase(),
  }).filter((part): part is [string, string] => Boolean(part[1]));
  const search = parts.length > 0 ? `?${new URLSearchParams(parts).toString()}` : '';
  return location.pathname + search + (share ? `#share=${share}` : '');
}

/** The state of a history entry that only opened a species over the one before it. */
const OPENED = 'opened';

export function go(changes: Partial<Route>, { replace = false } = {}): void {
  const address = addressWith(changes);
  if (address === location.pathname + location.search + location.hash) return;
  if (changes.view && changes.view !== view.value) scrollTo(0, 0);
  // The open species is one step of the back button, however many are looked at.
  if (replace || route.value.species) history.replaceState(history.state, '', address);
  else history.pushState(changes.species ? OPENED : null, '', address);
  route.value = readAddress();
}

/** Leaves no entry behind from which Back would open it again. */
export function closeSpecies(): void {
  if (!route.value.species) return;
  if (history.state !== OPENED) {
    go({ species: undefined });
    return;
  }
  // Going back takes a moment, in which a second click must not go back further.
  route.value = { ...route.value, species: undefined, form: undefined };
  history.back();
}

/** Leads away from another's Pokédex, and from what was chosen in it. */
export const OWN_POKEDEX = {
  share: undefined,
  member: undefined,
  checklist: undefined,
  species: undefined,
};

/** How the address names a species. */
export function keyOf({ official, number }: { official: boolean; number: number }): string {
  return official ? String(number) : `made-up-${number}`;
}
