// One reading of all that the boxes show. It reaches the page at once, so the parts always agree.
import { batch } from '@preact/signals';
import type { ChecklistInput, TypedDocument } from 'pokedex-server/client';
import { allPages, NO_PAGE } from '../api/all-pages.js';
import { codeOf } from '../api/errors.js';
import * as graphql from '../api/generated/first-load/graphql.js';
import { language } from './locale.js';
import { token } from './preferences.js';
import { withTimeLimit } from './retrying.js';
import * as session from './session.js';
import { dropSteps } from './steps.js';

type Ask = <Data, Variables>(
  document: TypedDocument<Data, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Data>;

type Trainer = session.Pokedex['trainer'];

/** Undefined for a visitor. */
async function identify(ask: Ask): Promise<graphql.WhoamiQuery | undefined> {
  try {
    return await ask(graphql.WhoamiDocument, {});
  } catch (error) {
    if (codeOf(error) === 'UNAUTHENTICATED' && !token.value && !session.isReader.value)
      return undefined;
    throw error;
  }
}

async function readCatalog(ask: Ask, language: graphql.Language): Promise<session.Catalog> {
  const [species, { allTypes, games }] = await Promise.all([
    allPages(async (after) => (await ask(graphql.CatalogDocument, { language, after })).allSpecies),
    ask(graphql.TypeNamesDocument, { language }),
  ]);
  return {
    language,
    species: species.filter(({ official }) => official),
    typeNames: Object.fromEntries(allTypes?.map(({ type, name }) => [type, name]) ?? []),
    games,
  };
}

async function readPokedex(ask: Ask, trainer: Trainer): Promise<session.Pokedex> {
  if (!trainer.poweredOn) return { trainer, checklists: [], national: [], madeUp: [] };
  const [{ checklists }, national, madeUp] = await Promise.all([
    ask(graphql.ChecklistsDocument, { language: language.value }),
    allPages(
      async (after) => (await ask(graphql.NationalDocument, { after })).checklist?.slots ?? NO_PAGE,
    ),
    allPages(async (after) => (await ask(graphql.MadeUpDocument, { after })).allSpecies),
  ]);
  return { trainer, checklists: checklists ?? [], national, madeUp };
}

/** In a member's Pokédex the server sees only a reader, so it is asked apart who that is. */
async function readOwnCaller(signal: AbortSignal): Promise<session.Pokedex['caller']> {
  const options = { signal: withTimeLimit(signal) };
  return (await session.ownClient.value.request(graphql.OwnCallerDocument, {}, options)).caller;
}

/** The last that came from the server. One that was kept for offline use may be outdated. */
let layoutRead: { readonly question: string; readonly slots: session.SlotLayout[] } | undefined;

async function readLayout(
  ask: Ask,
  input: ChecklistInput,
  catalogVersion: string,
): Promise<session.SlotLayout[]> {
  const variables = { input, bySpecies: input.slots === 'SPECIES', language: language.value };
  const question = JSON.stringify([variables, catalogVersion]);
  if (layoutRead?.question === question) return layoutRead.slots;
  const slots = await allPages(
    async (after) =>
      (await ask(graphql.LayoutDocument, { ...variables, after })).checklist?.slots ?? NO_PAGE,
  );
  layoutRead = { question, slots };
  return slots;
}

async function readList(
  ask: Ask,
  pokedex: session.Pokedex,
  id: string,
  catalogVersion: string,
): Promise<session.List> {
  const input = session.choicesOf(pokedex.checklists.find((one) => one.id === id));
  if (!input || pokedex.checklists.some((one) => one.id === id && one.problem))
    return { id, choices: input, layout: [], fills: [] };
  const [layout, fills] = await Promise.all([
    readLayout(ask, input, catalogVersion),
    allPages(
      async (after) =>
        (await ask(graphql.FillsDocument, { input, after })).checklist?.slots ?? NO_PAGE,
    ),
  ]);
  return { id, choices: input, layout, fills };
}

/** Apart from the boxes, which the server can give while its database is down or busy. */
async function readInbox(ask: Ask, handle: string, began: number): Promise<void> {
  const inbox = await ask(graphql.InboxDocument, {}).catch(() => undefined);
  if (!inbox || session.readAt.value !== began || session.trainer.value?.handle !== handle) return;
  session.offers.value = inbox.trades?.filter(({ incoming }) => incoming) ?? [];
  // After a trade, no step is left to undo.
  if (inbox.undoable.length === 0) dropSteps(handle, ({ at }) => at < began);
}

/** The language and version of the catalog that was read. One that was kept for offline use may be outdated. */
let catalogRead: string | undefined;

export async function read(signal: AbortSignal): Promise<void> {
  const [api, id, wanted] = [session.client.value, session.checklistId.value, language.value];
  const ask: Ask = (document, variables) =>
    api.request(document, variables, { signal: withTimeLimit(signal) });
  const began = Date.now();
  const whoami = await identify(ask);
  const trainer = whoami?.trainer;
  const version = whoami ? (whoami.catalog?.update?.updatedAt ?? '') : session.catalogVersion.value;
  const catalogWanted = `${wanted} ${version}`;
  const needsCatalog = catalogRead !== catalogWanted && trainer?.poweredOn !== false;
  const isOwn = !session.isReader.value;
  const [catalog, pokedex, caller] = await Promise.all([
    needsCatalog && readCatalog(ask, wanted),
    trainer && readPokedex(ask, trainer),
    session.member.value ? readOwnCaller(signal) : isOwn ? whoami?.caller : undefined,
  ]);
  const list = pokedex && id ? await readList(ask, pokedex, id, version) : undefined;
  if (signal.aborted) return;
  // A step that is ahead of the server was lost to a failover, or was a deleted trainer's.
  if (trainer && isOwn)
    dropSteps(trainer.handle, ({ revision, at }) => revision > trainer.revision && at < began);
  batch(() => {
    session.readAt.value = began;
    if (catalog) [session.lastCatalog.value, catalogRead] = [catalog, catalogWanted];
    session.noteCatalogVersion(version);
    session.pokedex.value = pokedex && { ...pokedex, caller };
    session.lastList.value = list;
    session.isVisitor.value = !trainer;
    session.failure.value = undefined;
  });
  if (trainer?.poweredOn && caller?.canWrite && isOwn) void readInbox(ask, trainer.handle, began);
  else session.offers.value = [];
}

/** Leaves nothing of the trainer's on the page. */
export function forgetTrainer(): void {
  batch(() => {
    session.pokedex.value = session.lastList.value = session.failure.value = undefined;
    session.isVisitor.value = false;
    session.offers.value = [];
  });
}
