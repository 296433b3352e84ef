// The commands that need nothing but the Pokédex and their input, by the action that they log.
import type { Draft } from '../draft.js';
import { checkTrainerName } from '../fields.js';
import type { HistoryList } from '../records.js';
import { capture, editPokemon, release } from './edit-pokemon.js';
import { editSpecies, forgetSpecies } from './edit-species.js';
import { evolve } from './evolve.js';
import { takeHistory } from './history.js';
import { sight, sightMany } from './sight.js';

const table = {
  SIGHT: sight,
  SIGHT_MANY: sightMany,
  CAPTURE: capture,
  EVOLVE: evolve,
  EDIT_POKEMON: editPokemon,
  RELEASE: release,
  EDIT_SPECIES: editSpecies,
  FORGET_SPECIES: forgetSpecies,
  TAKE_HISTORY: (draft: Draft, input: { list: HistoryList; first?: number | null }) =>
    takeHistory(draft, input.list, input.first),
  RENAME_TRAINER(draft: Draft, input: { name: string }): object {
    draft.editTrainer({ name: checkTrainerName(input.name) });
    return {};
  },
};

export type CommandName = keyof typeof table;
export type InputOf<Name extends CommandName> = Parameters<(typeof table)[Name]>[1];
export type ResultOf<Name extends CommandName> = ReturnType<(typeof table)[Name]>;

/** Typed so that a name's input and result go together. */
export const COMMANDS: {
  readonly [Name in CommandName]: (draft: Draft, input: InputOf<Name>) => ResultOf<Name>;
} = table;
