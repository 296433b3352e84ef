import { PokedexError, quote, refusal } from '../errors.js';
import { checkDescription, checkSpeciesName, checkSpeciesNumber } from '../fields.js';
import type { Form, OfficialSpecies } from '../official-species.js';
import type { Pokedex } from '../pokedex.js';
import { didYouMean, speciesCalled } from '../queries/species.js';
import { label, madeUpSpecies, type Species } from '../species.js';
import { nameKey, numberIn } from '../vocabulary.js';

export interface SpeciesInput {
  readonly number?: number | null;
  readonly name?: string | null;
  readonly description?: string | null;
  readonly madeUp?: boolean;
}

/** A species, and the words to register it with if it is new to the trainer. */
export interface SpeciesChoice {
  readonly species: Species;
  readonly name: string;
  readonly description: string | null;
  /** The forms that the name can mean, if it names any. */
  readonly forms?: readonly Form[];
}

const HOW_TO_INVENT = 'To invent a species, give its number, its name and madeUp: true.';

/** The species that a caller means. It guesses nothing. */
export function chooseSpecies(
  pokedex: Pokedex,
  input: SpeciesInput,
  { mayConflict = false, advice = HOW_TO_INVENT } = {},
): SpeciesChoice {
  const description = checkDescription(input.description);
  const number = input.number == null ? undefined : checkSpeciesNumber(input.number);
  const term = input.name ?? undefined;
  const name =
    term === undefined || numberIn(term) !== undefined ? undefined : checkSpeciesName(term);
  const species = identify(pokedex, term ?? number?.toString(), number, name, {
    madeUp: input.madeUp,
    advice,
  });
  if (!mayConflict) refuseConflict(pokedex, species);
  const forms = formsNamed(pokedex, species, name);
  // "Alolan Vulpix" says something of one Pokémon, and is no name for its species.
  return {
    species,
    name: forms.length > 0 ? species.name : (name ?? species.name),
    description,
    forms,
  };
}

/** For a wish or a search, where the species need not fit into the Pokédex. */
export function chooseOfficialSpecies(
  pokedex: Pokedex,
  input: SpeciesInput,
  verb: 'wished' | 'searched',
): SpeciesChoice & { readonly species: OfficialSpecies } {
  const choice = chooseSpecies(pokedex, input, { mayConflict: true, advice: '' });
  const { species } = choice;
  if (species.official) return { ...choice, species };
  const message = `Only an official species can be ${verb} for, but got ${label(species)}.`;
  throw refusal('BAD_USER_INPUT', message, { kind: 'NOT_OFFICIAL' });
}

export function formsNamed(
  pokedex: Pokedex,
  species: Species,
  name: string | undefined,
): readonly Form[] {
  const named = name === undefined ? undefined : pokedex.catalog.identify(name);
  return named?.species === species ? named.forms : [];
}

/** Those that the input can mean, the likeliest first. */
export function speciesMeant(pokedex: Pokedex, { number, name, madeUp }: SpeciesInput): Species[] {
  const called = speciesCalled(pokedex, name ?? String(number));
  const matches = called.filter((species) => number == null || species.number === number);
  const own = matches.filter((species) => !species.official);
  return madeUp && own.length > 0 ? own : matches;
}

function identify(
  pokedex: Pokedex,
  term: string | undefined,
  number: number | undefined,
  name: string | undefined,
  { madeUp = false, advice }: { madeUp?: boolean; advice: string },
): Species {
  if (term === undefined) {
    const message = "Expected the species' number or name, but got neither.";
    throw new PokedexError('BAD_USER_INPUT', message);
  }
  const [match, rival] = speciesMeant(pokedex, { number, name: term, madeUp });
  if (match && rival && !match.official) {
    const message = `${quote(term)} could be ${label(match)} or ${label(rival)}: give its number.`;
    throw refusal('BAD_USER_INPUT', message, {
      kind: 'AMBIGUOUS_NAME',
      given: term,
      species: [match, rival],
    });
  }
  if (match) return match;

  if (madeUp) {
    if (number !== undefined && name !== undefined) return madeUpSpecies({ number, name });
    const message = `A new made-up species needs a number and a name, but got only ${quote(term)}.`;
    throw new PokedexError('BAD_USER_INPUT', message);
  }
  const called = speciesCalled(pokedex, term);
  const suggestions = called[0] ? [] : pokedex.catalog.suggest(term);
  const problem = called[0]
    ? `${quote(term)} is ${label(called[0])}, not #${String(number)}.`
    : `No species is known as ${quote(term)}.${didYouMean(suggestions)}`;
  throw refusal(
    'UNKNOWN_SPECIES',
    `${problem} ${advice}`.trimEnd(),
    { kind: 'UNKNOWN_SPECIES', given: term, species: suggestions },
    {
      suggestions: suggestions.map(({ number, name }) => ({ number, name })),
    },
  );
}

function isSameSpecies(a: Species, b: Species): boolean {
  if (a.official || b.official) return a === b;
  return a.number === b.number && nameKey(a.name) === nameKey(b.name);
}

export function refuseConflict(pokedex: Pokedex, species: Species): void {
  const holder = pokedex.species.get(species.number)?.species;
  if (!holder || isSameSpecies(holder, species)) return;
  throw refusal(
    'SPECIES_CONFLICT',
    `In this Pokédex #${species.number} is ${label(holder)}, so it cannot also be ${label(species)}.`,
    { kind: 'SPECIES_CONFLICT', species: [holder, species] },
  );
}
