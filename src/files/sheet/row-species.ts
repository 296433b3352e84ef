// Which species a row is of. The name wins over the number.
import { loadCatalog } from '../../catalog/catalog.js';
import { quote } from '../../domain/errors.js';
import type { ProblemCode } from '../../domain/importing/problems.js';
import type { OfficialSpecies } from '../../domain/national-dex.js';
import { BadLine } from '../rows/bad-line.js';
import type { Details } from './cells/form-cell.js';
import { genderIn, isNothing } from './cells/marks.js';
import { readMisspeltName, type NameReader, type NameReading } from './cells/name-cell.js';
import { dexNumberIn, LONGEST_SLIP } from './cells/numbers.js';
import type { CellField } from './layout.js';
import { memoise } from './memoise.js';

/** Fields that a Pokémon's row fills and a caption does not. */
const TELLING_FIELDS = ['LEVEL', 'GENDER', 'NICKNAME', 'FORM', 'SHINY'] as const;
const LONGEST_NAME = 40;
/** After so many wrong numbers in a row, a number alone is not believed. */
const SLIPS_TO_DISTRUST = 2;
/** Searching for near names is slow, so it stops after so many have led nowhere. */
const MOST_SEARCHES = 1_000;

export type Warn = (code: ProblemCode, message: string) => void;
export type Cell = (field: CellField) => string;

export interface Subject {
  readonly species: OfficialSpecies;
  /** What the name's cell said besides the species. */
  readonly details: Details;
  readonly notes: readonly string[];
}

/** Reads rows in their order. Undefined, with a warning, for a row that is only a remark. */
export function subjectReader(
  names: NameReader,
): (cell: Cell, hasNames: boolean, isTicked: boolean, warn: Warn) => Subject | undefined {
  const numberOf = memoise(dexNumberIn);
  let [slips, unknownNames] = [0, 0];
  const alike = memoise((name: string) => (unknownNames < MOST_SEARCHES ? speciesLike(name) : []));
  const readMisspelt = memoise((name: string) => {
    const reading = unknownNames < MOST_SEARCHES ? readMisspeltName(name) : undefined;
    if (!reading && /\p{L}/u.test(name)) unknownNames++;
    return reading;
  });

  /** A looser likeness will do when the number agrees, unless the numbers have slipped. */
  function guess(name: string, number: number | undefined): NameReading | undefined {
    const numbered = slips === 0 ? loadCatalog().byNumber(number ?? 0) : undefined;
    if (!numbered || name.length > LONGEST_NAME || !loadCatalog().isTypoOf(name, numbered))
      return readMisspelt(name);
    return { candidates: [numbered], misspelt: true, details: {} };
  }

  return (cell, hasNames, isTicked, warn) => {
    const name = cell('SPECIES');
    const number = numberOf(cell('NUMBER')) ?? numberOf(name);
    const saysMore = isTicked || TELLING_FIELDS.some((field) => !isNothing(cell(field)));
    const reading = names.read(name) ?? guess(name, number);
    if (reading && (!reading.isRemark || saysMore || number !== undefined)) {
      const species = chosen(reading, cell, number);
      if (reading.misspelt)
        warn('MISSPELT_SPECIES', `${quote(name)} was read as ${label(species)}.`);
      // Trackers number their forms past the end of the Pokédex.
      const numbered = loadCatalog().byNumber(number ?? 0) ?? species;
      slips = numbered === species ? 0 : slips + 1;
      if (slips > 0)
        warn(
          'NUMBER_MISMATCH',
          `${species.name} is #${species.number}, not #${String(number)}. The name was followed.`,
        );
      const { form, unplaced } = reading.details;
      const details =
        form && form.species !== species ? { unplaced: unplaced ?? name } : reading.details;
      return { species, details, notes: [] };
    }

    const text = name || cell('NUMBER');
    // Numbers are often filled in ahead of the names.
    const isUnused = hasNames && isNothing(name) && !saysMore;
    const species = isUnused ? undefined : loadCatalog().byNumber(number ?? 0);
    if (species && (!hasNames || numberOf(name) !== undefined))
      return { species, details: {}, notes: [] };
    if (species && slips < SLIPS_TO_DISTRUST) {
      warn(
        'UNKNOWN_SPECIES',
        `${quote(name)} is no species' name, so the row was read by its number, as ${label(species)}.`,
      );
      return { species, details: {}, notes: isNothing(name) ? [] : [`Name: ${name}`] };
    }
    const isMeant = !isUnused && (saysMore || number !== undefined);
    if (isMeant && !isNothing(text) && text.length <= LONGEST_NAME)
      throw unknownSpecies(text, alike(text), species !== undefined);
    warn('LINE_IGNORED', `Left out: expected a species' name, but got ${quote(text)}.`);
    return undefined;
  };
}

function speciesLike(name: string): readonly OfficialSpecies[] {
  if (name.length > LONGEST_NAME || !/\p{L}/u.test(name)) return [];
  return loadCatalog().suggest(name);
}

/** The gender tells the two Nidoran apart, and the number any others. */
function chosen(
  { candidates }: NameReading,
  cell: Cell,
  number: number | undefined,
): OfficialSpecies {
  const [first, second] = candidates;
  if (first && !second) return first;
  const gender = genderIn(cell('GENDER')) ?? genderIn(cell('FORM'));
  const sign = gender === 'FEMALE' ? '♀' : gender === 'MALE' ? '♂' : undefined;
  const gap = (one: OfficialSpecies): number => Math.abs(one.number - (number ?? Infinity));
  const nearest = candidates
    .filter((one) => gap(one) <= LONGEST_SLIP)
    .sort((a, b) => gap(a) - gap(b));
  const species = candidates.find(({ name }) => name.at(-1) === sign) ?? nearest[0];
  if (species) return species;
  const message = `${quote(cell('SPECIES'))} could be ${candidates.map(label).join(' or ')}. Write the name in full, or give its number.`;
  throw new BadLine(message, 'UNKNOWN_SPECIES');
}

function unknownSpecies(
  text: string,
  alike: readonly OfficialSpecies[],
  hasSlipped: boolean,
): BadLine {
  const suggestions = alike.slice(0, 3).map(label).join(' or ');
  const sentences = [
    `Expected a species' name or national number, but got ${quote(text)}.`,
    hasSlipped ? "The row's number was not used, since those above it have slipped." : '',
    suggestions === '' ? '' : `Did you mean ${suggestions}?`,
  ];
  return new BadLine(sentences.filter(Boolean).join(' '), 'UNKNOWN_SPECIES');
}

function label({ name, number }: OfficialSpecies): string {
  return `${name} (#${number})`;
}
