// Every way to change a Pokédex, under the action that it logs.
import type { LoggedActivity } from '../domain/activity.js';
import type { Action } from '../domain/changes.js';
import { deleteChecklist, saveChecklist, setWish } from '../domain/commands/checklists.js';
import {
  capture,
  editMany,
  editPokemon,
  release,
  releaseMany,
} from '../domain/commands/edit-pokemon.js';
import { editSpecies, forgetSpecies } from '../domain/commands/edit-species.js';
import { evolve } from '../domain/commands/evolve.js';
import { takeHistory } from '../domain/commands/history.js';
import { markSlots } from '../domain/commands/mark.js';
import { requirePoweredOn } from '../domain/commands/power.js';
import { sight, sightMany } from '../domain/commands/sight.js';
import { Draft } from '../domain/draft.js';
import { PokedexError } from '../domain/errors.js';
import { checkTrainerName } from '../domain/fields.js';
import { isPausable, type Pausable } from '../domain/pausable.js';
import { Task } from '../scheduler/task.js';
import type { Command } from './command.js';
import { footprintOfDraft } from './footprint.js';
import { importFile } from './import-file.js';
import { MEGABYTE, type Reservation } from './memory-pool.js';
import type { ServiceParts } from './service-parts.js';
import { powerOff, powerOn } from './power.js';
import { revertStep } from './read-changes.js';
import { acceptTrade, cancelTrade, offerTrade } from './trade-commands.js';

/** Runs a rule whose size is not known beforehand, and reserves for its changes as it makes them. */
async function decideWithin<Result>(
  memory: Reservation,
  draft: Draft,
  rule: Pausable<Result>,
): Promise<Result> {
  const task = new Task(memory.fairnessKey);
  for (let reserved = footprintOfDraft(draft); ;) {
    const step = rule.next();
    if (step.done) return step.value;
    const shortfall = footprintOfDraft(draft) - reserved;
    if (shortfall > MEGABYTE) {
      await memory.add(shortfall, 'This change');
      reserved += shortfall;
    }
    if (task.mustPause()) await task.nextTurn();
  }
}

/** For a rule that needs nothing but the Pokédex and its input. */
function inMemory<Input, Result>(
  rule: (draft: Draft, input: Input) => Result | Pausable<Result>,
): (input: Input) => Command<Result> {
  return (input) => ({
    input,
    canShareCommit: true,
    async decide({ pokedex }, _, memory) {
      const draft = new Draft(requirePoweredOn(pokedex), new Date().toISOString());
      const work = rule(draft, input);
      return { draft, result: isPausable(work) ? await decideWithin(memory, draft, work) : work };
    },
  });
}

function notLatestStep(
  expected: number,
  latest: LoggedActivity | undefined,
  asked: LoggedActivity | undefined,
): PokedexError {
  if (asked?.revision === expected && !asked.undoable) {
    const message = `Revision ${expected} cannot be undone: it is no step, or came before a trade.`;
    const details = { latestStep: latest?.summary ?? null, isUndone: false, isFinal: true };
    return new PokedexError('BAD_USER_INPUT', message, details);
  }
  const found = latest ? `it is revision ${latest.revision}: ${latest.summary}` : 'there is none';
  const message = `Expected the latest step to be revision ${expected}, but ${found}.`;
  return new PokedexError('BAD_USER_INPUT', message, {
    latestStep: latest?.summary ?? null,
    isUndone: (latest?.revision ?? 0) < expected,
  });
}

/** With `expected`, only the step that made that revision is taken back. */
function undo(expected?: number | null): Command<{ readonly undone: LoggedActivity | null }> {
  return {
    input: expected,
    async decide({ trainerId: id, revision, pokedex }, reader, memory) {
      const draft = new Draft(requirePoweredOn(pokedex));
      const [step] = await reader.activity(id, { upTo: revision, take: 1, onlyUndoable: true });
      if (expected != null && step?.revision !== expected) {
        const [asked] = await reader.activity(id, { upTo: Math.min(expected, revision), take: 1 });
        throw notLatestStep(expected, step, asked);
      }
      if (!step || !(await revertStep(reader, id, step.revision, draft, memory)))
        return { draft, result: { undone: null } };
      return { draft, result: { undone: { ...step, undone: true } }, undoes: step };
    },
  };
}

const table = {
  SIGHT: inMemory(sight),
  SIGHT_MANY: inMemory(sightMany),
  CAPTURE: inMemory(capture),
  MARK_SLOTS: inMemory(markSlots),
  EVOLVE: inMemory(evolve),
  EDIT_POKEMON: inMemory(editPokemon),
  EDIT_MANY: inMemory(editMany),
  RELEASE: inMemory(release),
  RELEASE_MANY: inMemory(releaseMany),
  SAVE_CHECKLIST: inMemory(saveChecklist),
  DELETE_CHECKLIST: inMemory(deleteChecklist),
  SET_WISH: inMemory(setWish),
  EDIT_SPECIES: inMemory(editSpecies),
  FORGET_SPECIES: inMemory(forgetSpecies),
  TAKE_HISTORY: inMemory(takeHistory),
  RENAME_TRAINER: inMemory((draft, { name }: { name: string }): object => {
    draft.editTrainer({ name: checkTrainerName(name) });
    return {};
  }),
  IMPORT: importFile,
  OFFER_TRADE: offerTrade,
  ACCEPT_TRADE: acceptTrade,
  CANCEL_TRADE: cancelTrade,
  UNDO: undo,
  POWER_OFF: powerOff,
  POWER_ON: powerOn,
};

export type InputOf<Name extends Action> = Parameters<(typeof table)[Name]>[0];
export type ResultOf<Name extends Action> =
  ReturnType<(typeof table)[Name]> extends Command<infer Result> ? Result : never;

/** Typed so that an action's input and result go together. */
export const COMMANDS: {
  readonly [Name in Action]: (
    input: InputOf<Name>,
    dependencies: ServiceParts,
  ) => Command<ResultOf<Name>>;
} = table;
