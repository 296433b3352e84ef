// Who the page acts as, and what it last heard from the server. `sync.ts` keeps it current.
import { Connection } from '#connection';
import { computed, signal } from '@preact/signals';
import type { ChecklistInput, PokemonType } from 'pokedex-server/client';
import type {
  CallerFragment,
  CatalogQuery,
  ChoicesFragment,
  FillFragment,
  InboxQuery,
  LayoutQuery,
  MadeUpQuery,
  SpeciesFillFragment,
  TypeNamesQuery,
  WhoamiQuery,
} from '../api/generated/graphql.js';
import { token } from './preferences.js';
import { route } from './route.js';

export type CatalogSpecies = CatalogQuery['allSpecies']['nodes'][number];
export type Offer = NonNullable<InboxQuery['trades']>[number];
export type SlotLayout = NonNullable<LayoutQuery['checklist']>['slots']['nodes'][number];

export interface Catalog {
  readonly language: string;
  readonly species: readonly CatalogSpecies[];
  readonly typeNames: Readonly<Record<string, string>>;
  /** One that an earlier release kept for offline use has none. */
  readonly games?: TypeNamesQuery['games'];
}

/** A trainer's record at one revision. */
export interface Pokedex {
  readonly trainer: WhoamiQuery['trainer'];
  readonly checklists: readonly ChoicesFragment[];
  /** In the order of the catalog. */
  readonly national: readonly SpeciesFillFragment[];
  readonly madeUp: MadeUpQuery['allSpecies']['nodes'];
  /** Who is looking at it. Unknown with a share key, and in one that an earlier release kept. */
  readonly caller?: CallerFragment | null | undefined;
}

/** The slots of the checklist with this id. It has none if the trainer has no such checklist. */
export interface List {
  readonly id: string;
  readonly choices: ChecklistInput | undefined;
  readonly layout: readonly SlotLayout[];
  readonly fills: readonly FillFragment[];
}

const SERVER = { url: '/graphql', retry: { attempts: 2 } };

const handle = computed(() => route.value.trainer);
/** Set when the page shows someone's shared Pokédex. */
export const shareKey = computed(() => route.value.share);
/** Set when it shows a member's. */
export const member = computed(() => (shareKey.value ? undefined : route.value.member));
export const isReader = computed(() => Boolean(shareKey.value ?? member.value));

export function clientFor(trainer: string | undefined): Connection {
  return new Connection({ ...SERVER, trainer, token: token.value });
}

export function clientOfMember(member: string): Connection {
  return new Connection({ ...SERVER, member, token: token.value });
}

export const ownClient = computed(() => clientFor(handle.value));
export const client = computed(() => {
  if (shareKey.value) return new Connection({ ...SERVER, shareKey: shareKey.value });
  return member.value ? clientOfMember(member.value) : ownClient.value;
});

export const lastCatalog = signal<Catalog | undefined>(undefined);
/** When the server's catalog was updated, or empty. With a later one, all that came from it is read again. */
export const catalogVersion = signal('');
export const pokedex = signal<Pokedex | undefined>(undefined);
export const lastList = signal<List | undefined>(undefined);
/** The open offers to the page's trainer. */
export const offers = signal<readonly Offer[]>([]);
/** When the latest whole reading began. It holds all that was answered before then. */
export const readAt = signal(0);
/** Tokens are on, and the page has none. */
export const isVisitor = signal(false);
/** Why the latest refresh failed, if it did. */
export const failure = signal<unknown>(undefined);
export const isLive = signal(false);

export const catalog = computed(() => lastCatalog.value?.species ?? []);
export const typeNames = computed(() => lastCatalog.value?.typeNames ?? {});
/** By release. */
export const games = computed(() => lastCatalog.value?.games ?? []);
export const trainer = computed(() => pokedex.value?.trainer);
export const revision = computed(() => trainer.value?.revision ?? 0);
export const caller = computed(() => pokedex.value?.caller);
/** The admin has named no trainer, and there is no default one. */
export const hasNoTrainer = computed(
  () => caller.value?.role === 'ADMIN' && !caller.value.trainerExists && !handle.value,
);
export const phase = computed(() => {
  if (hasNoTrainer.value && !isReader.value) return 'admin';
  if (trainer.value) return trainer.value.poweredOn ? 'on' : 'off';
  return isVisitor.value ? 'visitor' : 'loading';
});
export const canEdit = computed(
  () => phase.value === 'on' && !isReader.value && caller.value?.canWrite !== false,
);

export const checklistId = computed(() => route.value.checklist);
export const checklists = computed(() => pokedex.value?.checklists ?? []);
/** The one that the address names. Undefined for the Pokédex itself, where a catch counts for ever. */
export const checklist = computed(() =>
  checklists.value.find(({ id }) => id === checklistId.value),
);
export const choices = computed(() => choicesOf(checklist.value));
export const listKey = computed(() => listKeyOf(choices.value));
/** Never another checklist's than the one that is chosen. */
export const list = computed(() => {
  const last = lastList.value;
  const isChosen = last?.id === checklistId.value && listKeyOf(last?.choices) === listKey.value;
  return isChosen ? last : undefined;
});
export const isListLoading = computed(
  () => phase.value === 'on' && checklistId.value !== undefined && !list.value,
);

/** Whether it is new. It never goes back, or instances that differ would keep the page reading. */
export function noteCatalogVersion(version: string): boolean {
  const isNew = version > catalogVersion.value;
  if (isNew) catalogVersion.value = version;
  return isNew;
}

export function typeName(type: PokemonType): string {
  return typeNames.value[type] ?? type;
}

export function choicesOf(saved: ChoicesFragment | undefined): ChecklistInput | undefined {
  if (!saved) return undefined;
  const { dexId: dex, slotKind: slots, shiny, game, onlyFormsOfItsGames } = saved;
  // Left out unless it is on, so that what an earlier release left in the browser has the same key.
  return { dex, slots, shiny, game, ...(onlyFormsOfItsGames && { onlyFormsOfItsGames }) };
}

/** The same for checklists that have the same slots. */
export function listKeyOf(input: ChecklistInput | null | undefined): string {
  return JSON.stringify(input ?? null);
}
