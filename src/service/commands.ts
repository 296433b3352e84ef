// Every way to change a Pokédex, under the action that it logs.
import type { Action } from '../domain/changes.js';
import { capture, editPokemon, release } from '../domain/commands/edit-pokemon.js';
import { editSpecies, forgetSpecies } from '../domain/commands/edit-species.js';
import { evolve } from '../domain/commands/evolve.js';
import { takeHistory } from '../domain/commands/history.js';
import { importPausably, type ImportOptions } from '../domain/commands/import-file.js';
import { requirePoweredOn } from '../domain/commands/power.js';
import { sight, sightMany } from '../domain/commands/sight.js';
import { Draft } from '../domain/draft.js';
import { checkTrainerName } from '../domain/fields.js';
import type { ColumnChoice } from '../domain/importing/collection-records.js';
import type { ReadFile } from '../domain/importing/file-records.js';
import type { ImportReport } from '../domain/importing/import-report.js';
import type { Command } from './command.js';
import type { PokedexVersion } from './pokedex-version.js';
import { powerOff, powerOn, type PowerDependencies } from './power.js';
import { parseInWorker } from './reading/parse-in-worker.js';
import { undo } from './undo.js';
import { withPauses } from './with-pauses.js';

function draftOf({ pokedex }: PokedexVersion): Draft {
  return new Draft(requirePoweredOn(pokedex), new Date().toISOString());
}

/** For a rule that needs nothing but the Pokédex and its input. */
function inMemory<Input, Result>(
  rule: (draft: Draft, input: Input) => Result,
): (input: Input) => Command<Result> {
  return (input) => ({
    input,
    canShareCommit: true,
    decide(version) {
      const draft = draftOf(version);
      return { draft, result: rule(draft, input) };
    },
  });
}

interface ImportRequest extends ImportOptions {
  readonly source: string | Uint8Array;
  readonly columns?: readonly ColumnChoice[];
}

function importFile({ source, ...options }: ImportRequest): Command<ImportReport> {
  let file: ReadFile | undefined;
  return {
    input: options,
    source,
    async decide(version) {
      // In the trainer's turn, so that a later change cannot overtake the import.
      file ??= await parseInWorker(source, options.format, options.columns);
      const draft = draftOf(version);
      const result = await withPauses(importPausably(draft, file, options));
      return { draft, result, isTrial: !result.committed };
    },
  };
}

const table = {
  SIGHT: inMemory(sight),
  SIGHT_MANY: inMemory(sightMany),
  CAPTURE: inMemory(capture),
  EVOLVE: inMemory(evolve),
  EDIT_POKEMON: inMemory(editPokemon),
  RELEASE: inMemory(release),
  EDIT_SPECIES: inMemory(editSpecies),
  FORGET_SPECIES: inMemory(forgetSpecies),
  TAKE_HISTORY: inMemory(takeHistory),
  RENAME_TRAINER: inMemory((draft, { name }: { name: string }): object => {
    draft.editTrainer({ name: checkTrainerName(name) });
    return {};
  }),
  IMPORT: importFile,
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
    dependencies: PowerDependencies,
  ) => Command<ResultOf<Name>>;
} = table;
