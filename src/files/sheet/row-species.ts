// Which species a row is of. The name wins over the number.
import { loadCatalog } from '../../catalog/catalog.js';
import { quote } from '../../domain/errors.js';
import type { ProblemCode } from '../../domain/importing/problems.js';
import type { Gender, OfficialSpecies } from '../../domain/national-dex.js';
import { BadLine } from '../rows/bad-line.js';
import type { NameReading } from './cells/name-cell.js';

export type Warn = (code: ProblemCode, message: string) => void;

export function speciesNamed(
  name: string,
  { candidates, misspelt }: NameReading,
  number: number | undefined,
  gender: Gender | undefined,
  warn: Warn,
): OfficialSpecies {
  const sign = gender === 'FEMALE' ? '♀' : gender === 'MALE' ? '♂' : undefined;
  const species =
    candidates.length === 1
      ? candidates[0]
      : (candidates.find((one) => one.name.at(-1) === sign) ??
        candidates.find((one) => one.number === number));
  if (!species) {
    const message = `${quote(name)} could be ${candidates.map(label).join(' or ')}. Write the name in full, or give its number.`;
    throw new BadLine(message, 'UNKNOWN_SPECIES');
  }
  if (misspelt) warn('MISSPELT_SPECIES', `${quote(name)} was read as ${label(species)}.`);
  if (number !== undefined && number !== species.number) {
    warn(
      'NUMBER_MISMATCH',
      `${species.name} is #${species.number}, not #${number}. The name was followed.`,
    );
  }
  return species;
}

export function unknownSpecies(text: string): BadLine {
  const suggestions = loadCatalog().suggest(text).map(label).join(' or ');
  const hint = suggestions === '' ? '' : ` Did you mean ${suggestions}?`;
  return new BadLine(
    `Expected a species' name or national number, but got ${quote(text)}.${hint}`,
    'UNKNOWN_SPECIES',
  );
}

export function label({ name, number }: OfficialSpecies): string {
  return `${name} (#${number})`;
}
