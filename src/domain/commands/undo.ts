import type { Change } from '../changes.js';
import type { Draft } from '../draft.js';
import type { Pausable } from '../pausable.js';

/**
 * Puts back what the changes replaced. All later steps must have been undone first. Taking history
 * and switching power are no steps: a taken entry stays taken, and the power stays on.
 */
export function* revert(draft: Draft, changes: readonly Change[]): Pausable {
  for (const { of, before, after } of changes.toReversed()) {
    yield;
    if (of === 'trainer') {
      draft.editTrainer({ name: before.name, speciesLineOrder: before.speciesLineOrder });
    } else if (of === 'species') {
      const record = before ?? after;
      if (record) draft.setSpecies(record.number, before);
    } else if (of === 'pokemon') {
      const pokemon = before ?? after;
      if (pokemon) draft.setPokemon(pokemon.id, before);
    } else if (of === 'checklist') {
      const checklist = before ?? after;
      if (checklist) draft.setChecklist(checklist.id, before);
    } else if (of === 'wish') {
      const wish = before ?? after;
      if (wish) draft.setWish(wish, before !== null);
    } else if (before && after) {
      draft.editHistory(before);
    } else if (before) {
      draft.addHistory(before);
    } else if (after) {
      draft.removeHistory(after);
    }
  }
}
