import type { Action, Change } from './changes.js';
import type { Draft } from './draft.js';
import { tally, type Tally } from './importing/import-effects.js';
import { figure } from './limits.js';
import { registeredAt, type Pokedex } from './pokedex.js';
import type { Pokemon } from './records.js';
import { sameRecord } from './same-record.js';

/** What the activity log says of one commit. */
export interface Activity extends Tally {
  readonly action: Action;
  readonly summary: string;
  /** Whether it is a step that `undo` takes back. */
  readonly undoable: boolean;
}

export interface LoggedActivity extends Activity {
  readonly revision: number;
  readonly at: string;
  readonly undone: boolean;
}

function isStep(action: Action, changes: readonly Change[]): boolean {
  if (action === 'TAKE_HISTORY' || action === 'UNDO') return false;
  return changes.some(
    ({ of, before, after }) =>
      of !== 'trainer' || !sameRecord(before, { ...after, poweredOn: before.poweredOn }),
  );
}

function speciesName(pokedex: Pokedex, number: number | undefined): string {
  return number === undefined ? 'a species' : registeredAt(pokedex, number).species.name;
}

function pokemonName(pokedex: Pokedex, pokemon: Pokemon | null | undefined): string {
  const species = speciesName(pokedex, pokemon?.species);
  return pokemon?.nickname ? `${pokemon.nickname} the ${species}` : species;
}

function summarise(
  action: Action,
  { original, pokedex }: Draft,
  changes: readonly Change[],
  counts: Tally,
): string {
  const pokemon = changes.find((change) => change.of === 'pokemon');
  const species = changes.find((change) => change.of === 'species');
  const told = `${figure(counts.added)} Pokémon added, ${figure(counts.changed)} changed, ${figure(counts.removed)} removed`;
  switch (action) {
    case 'SIGHT':
    case 'CAPTURE':
      return `${pokemon?.after?.captured ? 'Captured' : 'Sighted'} ${pokemonName(pokedex, pokemon?.after)}`;
    case 'SIGHT_MANY':
      return `Sighted ${figure(counts.added)} Pokémon`;
    case 'EVOLVE':
      return `Evolved ${pokemonName(original, pokemon?.before)} into ${speciesName(pokedex, pokemon?.after?.species)}`;
    case 'EDIT_POKEMON':
      return `Edited ${pokemonName(pokedex, pokemon?.after)}`;
    case 'RELEASE':
      return `Released ${pokemonName(original, pokemon?.before)}`;
    case 'EDIT_SPECIES':
      return `Corrected ${speciesName(pokedex, species?.after?.number ?? pokemon?.after?.species)}`;
    case 'FORGET_SPECIES':
      return `Forgot ${speciesName(original, species?.before?.number)}`;
    case 'RENAME_TRAINER':
      return `Renamed the trainer to ${pokedex.trainer.name}`;
    case 'IMPORT':
      return `Imported a file: ${told}`;
    case 'TAKE_HISTORY':
      return `Took ${figure(changes.length)} from the history`;
    case 'POWER_OFF':
      return 'Powered off';
    case 'POWER_ON':
      return isStep(action, changes) ? `Powered on with edits: ${told}` : 'Powered on';
    case 'UNDO':
      return `Undid a step: ${told}`;
  }
}

export function activityOf(action: Action, draft: Draft, changes: readonly Change[]): Activity {
  const counts = tally(changes);
  const summary = summarise(action, draft, changes, counts);
  return { action, summary, undoable: isStep(action, changes), ...counts };
}
