import type { Draft } from '../draft.js';
import { refusal, type PokedexError } from '../errors.js';
import { checkChecklistName, checkGame } from '../fields.js';
import { LIMITS } from '../limits.js';
import { ANY_FORM, type ChecklistChoices, type SavedChecklist, type Wish } from '../records.js';
import { resolveForm } from './check-facts.js';
import { chooseOfficialSpecies, type SpeciesInput } from './choose-species.js';

/** As a caller gives them. */
interface ChoicesInput extends Pick<ChecklistChoices, 'dex' | 'slots' | 'shiny'> {
  readonly game?: string | null;
  readonly onlyFormsOfItsGames?: boolean;
}

export function checkChoices(input: ChoicesInput): ChecklistChoices {
  const { dex, slots, shiny, game, onlyFormsOfItsGames = false } = input;
  return { dex, slots, shiny, game: checkGame(game), onlyFormsOfItsGames };
}

interface OneChecklist {
  readonly checklist: SavedChecklist;
}

export function unknownChecklist(): PokedexError {
  return refusal('BAD_USER_INPUT', 'This Pokédex has no checklist with that id.', {
    kind: 'UNKNOWN_CHECKLIST',
  });
}

function requireChecklist({ pokedex }: Draft, id: number): SavedChecklist {
  const checklist = pokedex.checklists.get(id);
  if (checklist) return checklist;
  throw unknownChecklist();
}

export function addChecklist(draft: Draft, facts: Omit<SavedChecklist, 'id'>): SavedChecklist {
  if (draft.pokedex.checklists.size >= LIMITS.checklists) {
    const message = `A Pokédex holds at most ${LIMITS.checklists} saved checklists. Delete one first.`;
    throw refusal('LIMIT_EXCEEDED', message, {
      kind: 'TOO_MANY',
      field: 'CHECKLISTS',
      limit: LIMITS.checklists,
    });
  }
  const checklist = { ...facts, id: draft.nextPosition };
  draft.setChecklist(checklist.id, checklist);
  return checklist;
}

/** A new one needs its choices. A saved one keeps its own if none are given. */
type SaveChecklistInput = { readonly name: string } & (
  | { readonly id?: undefined; readonly choices: ChoicesInput }
  | { readonly id: number; readonly choices?: ChoicesInput }
);

export function saveChecklist(draft: Draft, input: SaveChecklistInput): OneChecklist {
  const name = checkChecklistName(input.name);
  if (input.id === undefined) {
    return { checklist: addChecklist(draft, { name, ...checkChoices(input.choices) }) };
  }
  const saved = requireChecklist(draft, input.id);
  const checklist = { id: saved.id, name, ...checkChoices(input.choices ?? saved) };
  draft.setChecklist(saved.id, checklist);
  return { checklist };
}

export function deleteChecklist(draft: Draft, { id }: { readonly id: number }): OneChecklist {
  const checklist = requireChecklist(draft, id);
  draft.setChecklist(id, null);
  return { checklist };
}

interface SetWishInput {
  readonly species: SpeciesInput;
  readonly form?: string | null;
  readonly shiny: boolean;
  readonly wanted: boolean;
}

/** A wish does not register its species: wanting is not seeing. */
export function setWish(draft: Draft, input: SetWishInput): { readonly wish: Wish } {
  const { pokedex } = draft;
  const choice = chooseOfficialSpecies(pokedex, input.species, 'wished');
  const form = resolveForm(pokedex.catalog, choice, input) ?? ANY_FORM;
  const wish = { species: choice.species.number, form, shiny: input.shiny };
  draft.setWish(wish, input.wanted);
  return { wish };
}
