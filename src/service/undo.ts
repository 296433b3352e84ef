import type { LoggedActivity } from '../domain/activity.js';
import { requirePoweredOn } from '../domain/commands/power.js';
import { revert } from '../domain/commands/undo.js';
import { Draft } from '../domain/draft.js';
import { PokedexError } from '../domain/errors.js';
import type { Command } from './command.js';
import { withPauses } from './with-pauses.js';

export interface Undone {
  readonly undone: LoggedActivity | null;
}

/** With `expected`, only the step that made that revision is taken back. */
export function undo(expected?: number | null): Command<Undone> {
  return {
    input: expected,
    async decide({ trainerId: id, revision, pokedex }, reader) {
      const draft = new Draft(requirePoweredOn(pokedex));
      const [step] = await reader.activity(id, { upTo: revision, take: 1, onlyUndoable: true });
      if (expected != null && step?.revision !== expected) {
        const found = step ? `it is revision ${step.revision}: ${step.summary}` : 'there is none';
        const message = `Expected the latest step to be revision ${expected}, but ${found}.`;
        throw new PokedexError('BAD_USER_INPUT', message);
      }
      const changes =
        step && (await reader.changesSince(step.revision - 1, { id, revision: step.revision }));
      if (!changes) return { draft, result: { undone: null } };
      await withPauses(revert(draft, changes));
      return { draft, result: { undone: { ...step, undone: true } }, undoes: step.revision };
    },
  };
}
