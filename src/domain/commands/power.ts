import type { Draft } from '../draft.js';
import { PokedexError } from '../errors.js';
import type { ReadFile } from '../importing/file-records.js';
import type { ImportReport } from '../importing/import-report.js';
import type { Pokedex } from '../pokedex.js';
import type { Pausable } from '../pausable.js';
import { nameKey } from '../vocabulary.js';
import { importPausably } from './import-file.js';

const WAY_OUT = 'or pass ignoreFile: true to load from the database.';

export function requirePoweredOn(pokedex: Pokedex): Pokedex {
  if (pokedex.trainer.poweredOn) return pokedex;
  throw new PokedexError('POWERED_OFF', 'The Pokédex is off. Switch it on with powerOn first.');
}

export interface EditedFile extends ReadFile {
  /** It is what was written, up to some point within a line. */
  readonly isCutOff: boolean;
}

/** Applies what was edited in pokedex.txt while the Pokédex was off. */
export function* loadEdits(
  draft: Draft,
  file: EditedFile,
  allowRemovals: boolean,
): Pausable<ImportReport> {
  const report = yield* importPausably(draft, file, {
    mode: 'EDIT',
    skipInvalid: false,
    dryRun: false,
  });
  const [problem] = report.errors;
  if (problem) {
    const place = problem.line === null ? '' : `, line ${problem.line}`;
    throw new PokedexError(
      'BAD_USER_INPUT',
      `pokedex.txt${place}: ${problem.message} Mend the file, ${WAY_OUT}`,
      { errors: report.errors },
    );
  }
  const species = countForgottenSpecies(draft);
  if (!allowRemovals && report.removed + species > 0) {
    throw new PokedexError(
      'BAD_USER_INPUT',
      `pokedex.txt has lost the lines of ${report.removed} Pokémon and ${species} species, as a cut-off file would. Pass allowRemovals: true to remove them, ${WAY_OUT}`,
      { needs: 'allowRemovals', removedPokemon: report.removed, removedSpecies: species },
    );
  }
  if (!allowRemovals && file.isCutOff) {
    const message = `pokedex.txt stops within its last line, as a cut-off file would. Pass allowRemovals: true to take it as it is, ${WAY_OUT}`;
    throw new PokedexError('BAD_USER_INPUT', message, { needs: 'allowRemovals' });
  }
  return report;
}

/** A species whose name turns up under a new number was edited, not removed. */
function countForgottenSpecies({ original, pokedex }: Draft): number {
  const namesOnlyIn = (one: Pokedex, other: Pokedex): string[] =>
    [...one.species.values()]
      .filter(({ record }) => !other.species.get(record.number))
      .map(({ record }) => nameKey(record.name));
  const newNames = new Set(namesOnlyIn(pokedex, original));
  return namesOnlyIn(original, pokedex).filter((name) => !newNames.has(name)).length;
}
