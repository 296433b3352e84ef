import { loadGameDexes, requireDex } from '../../catalog/tables/game-dexes.js';
import { requireGame } from '../../catalog/tables/games.js';
import { Checklist as ChecklistView } from '../../domain/checklists/checklist.js';
import type { Slot as PlainSlot } from '../../domain/checklists/slots.js';
import { checkChoices } from '../../domain/commands/checklists.js';
import { PokedexError, quote, refusal } from '../../domain/errors.js';
import type { Pokedex } from '../../domain/pokedex.js';
import type { SavedChecklist } from '../../domain/records.js';
import { checklistCsv } from '../../service/export-file.js';
import type { Context } from '../context.js';
import type {
  ChecklistInput,
  ChecklistResolvers,
  MutationResolvers,
  QueryChecklistArgs,
  QueryResolvers,
  ResolversTypes,
  SlotResolvers,
} from '../generated/resolvers.js';
import { checklistId, parseChecklistId, slotId } from '../ids.js';
import { listPage } from '../paging.js';

const NATIONAL = { dex: 'national', slots: 'SPECIES', shiny: false } as const;

export interface SlotOfChecklist extends PlainSlot {
  readonly checklist: ChecklistView;
}

/** Written out, since a spread here was a quarter of the work of a whole checklist. */
export function slotOf(checklist: ChecklistView, slot: PlainSlot): SlotOfChecklist {
  const { index, number, species, form, shownForm, gender, box, row, column } = slot;
  return { checklist, index, number, species, form, shownForm, gender, box, row, column };
}

export function viewOf(pokedex: Pokedex, saved: SavedChecklist): ChecklistView {
  return new ChecklistView(pokedex, saved, loadGameDexes().byId.get(saved.dex));
}

function unsavedView(pokedex: Pokedex, input: ChecklistInput | null | undefined): ChecklistView {
  const choices = checkChoices(input ?? NATIONAL);
  return new ChecklistView(pokedex, choices, requireDex(choices.dex));
}

/** Null for choices that are refused. The change is saved by now, and an error would erase its answer. */
export function slotsAfterChange(
  pokedex: Pokedex,
  input: ChecklistInput | null | undefined,
  species: readonly number[],
  /** Leaves out the slots that are as they were in this one. */
  before?: Pokedex,
): SlotOfChecklist[] | null {
  try {
    const checklist = unsavedView(pokedex, input);
    const earlier = before && unsavedView(before, input);
    return checklist
      .slotsOf(species)
      .filter((slot) => !earlier?.agreesWith(checklist, slot))
      .map((slot) => slotOf(checklist, slot));
  } catch (error) {
    if (error instanceof PokedexError) return null;
    throw error;
  }
}

function payloadOf(
  { ownPokedex }: Context,
  saved: { checklist: SavedChecklist; revision: number; madeRevision: boolean },
): Awaited<ResolversTypes['ChecklistPayload']> {
  return { ...saved, checklist: viewOf(ownPokedex, saved.checklist) };
}

/** Null if the id is unknown. */
export function chosenChecklist(
  { ownPokedex, handle }: Context,
  { id, input }: QueryChecklistArgs,
): ChecklistView | null {
  if (id == null) return unsavedView(ownPokedex, input);
  if (input) throw new PokedexError('BAD_USER_INPUT', 'Expected "id" or "input", but got both.');
  const saved = ownPokedex.checklists.get(parseChecklistId(handle, id));
  return saved ? viewOf(ownPokedex, saved) : null;
}

export const ChecklistQuery: QueryResolvers = {
  checklist: (_, args, context) => chosenChecklist(context, args),

  checklists: (_, __, { ownPokedex }) =>
    Array.from(ownPokedex.checklists.values(), (saved) => viewOf(ownPokedex, saved)),
};

export const ChecklistMutation: MutationResolvers = {
  async saveChecklist(_, { id: given, name, input: chosen, idempotencyKey }, context) {
    // The default would change the fingerprint of idempotency keys that are stored already.
    const { onlyFormsOfItsGames, ...released } = chosen;
    const choices = onlyFormsOfItsGames ? chosen : released;
    const id = given == null ? undefined : parseChecklistId(context.handle, given);
    // One that is saved may keep a dex that this instance lacks.
    const savedDex = context.view?.pokedex.checklists.get(id ?? 0)?.dex;
    if (choices.dex !== savedDex) requireDex(choices.dex);
    const input = id === undefined ? { name, choices } : { id, name, choices };
    return payloadOf(context, await context.change('SAVE_CHECKLIST', input, idempotencyKey));
  },

  async renameChecklist(_, { id, name, idempotencyKey }, context) {
    const input = { id: parseChecklistId(context.handle, id), name };
    return payloadOf(context, await context.change('SAVE_CHECKLIST', input, idempotencyKey));
  },

  async deleteChecklist(_, { id, idempotencyKey }, context) {
    const input = { id: parseChecklistId(context.handle, id) };
    return payloadOf(context, await context.change('DELETE_CHECKLIST', input, idempotencyKey));
  },
};

function problemOf({ dex, choices }: ChecklistView): string | null {
  if (dex) return null;
  return `This server's catalog has no dex ${quote(choices.dex)}, so the checklist has no slots here. "pokedex catalog update" may add it.`;
}

/** Checklists that have the same slots share their cursors. */
export function layoutName({ choices, key }: ChecklistView): string {
  const { dex, slots, shiny, onlyFormsOfItsGames } = choices;
  return onlyFormsOfItsGames ? key : `${dex} ${slots} ${String(shiny)}`;
}

export const Checklist: ChecklistResolvers = {
  id: ({ choices }, _, { handle }) => ('id' in choices ? checklistId(handle, choices) : null),
  name: ({ choices }) => ('name' in choices ? choices.name : null),
  dexId: ({ choices }) => choices.dex,
  dex: ({ dex }) => dex ?? null,
  slotKind: ({ choices }) => choices.slots,
  shiny: ({ choices }) => choices.shiny,
  game: ({ choices }) => choices.game,
  knownGame: ({ game }) => (game ? requireGame(game.id) : null),
  onlyFormsOfItsGames: ({ choices }) => choices.onlyFormsOfItsGames,
  problem: problemOf,
  total: (checklist) => checklist.slots().length,
  filled: ({ counts }) => counts.size,
  boxes: (checklist) => checklist.slots().at(-1)?.box ?? 0,

  slots(checklist, { filled, ...args }) {
    const name = `slots ${layoutName(checklist)}`;
    const page = listPage(name, checklist.slots(filled), args, ({ index }) => index);
    return page.map((slot) => slotOf(checklist, slot));
  },

  reachable: (checklist) =>
    checklist.reachable().map((way) => ({ ...way, slot: slotOf(checklist, way.slot) })),

  csv(checklist, { filled, indexes }) {
    const problem = problemOf(checklist);
    if (problem)
      throw refusal('BAD_USER_INPUT', problem, {
        kind: 'UNKNOWN_DEX',
        given: checklist.choices.dex,
      });
    const total = checklist.slots().length;
    if (indexes && indexes.length > total) {
      const message = `Expected at most ${total} indexes, one for each slot, but got ${indexes.length}.`;
      throw new PokedexError('LIMIT_EXCEEDED', message);
    }
    const chosen = indexes && new Set(indexes);
    const slots = checklist.slots(filled).filter(({ index }) => chosen?.has(index) ?? true);
    return checklistCsv(checklist, slots);
  },
};

export const Slot: SlotResolvers = {
  id: ({ checklist, index }, _, { handle }) => slotId(handle, checklist, index),
  seen: (slot) => slot.checklist.isSeen(slot),
  filled: (slot) => slot.checklist.owned(slot) > 0,
  owned: (slot) => slot.checklist.owned(slot),
  wanted: (slot) => slot.checklist.isWanted(slot),
  forTrade: (slot) => slot.checklist.isForTrade(slot),
};
