import type { Draft } from '../draft.js';
import { PokedexError } from '../errors.js';
import { figure, LIMITS } from '../limits.js';
import type { PokemonFacts } from '../pokemon-fields.js';
import type { Pokemon } from '../records.js';
import { checkFacts, onlyForm, refuseCaptureTime, type FactsInput } from './check-facts.js';
import { chooseSpecies, type SpeciesInput } from './choose-species.js';
import { addToHistory } from './history.js';
import { addPokemon, registerSpecies } from './register.js';

export interface SightInput extends FactsInput {
  readonly species: SpeciesInput;
  readonly idempotencyKey?: string | null;
}

export interface Sighted {
  readonly pokemon: Pokemon;
  readonly newSpecies: boolean;
}

export function sight(draft: Draft, input: SightInput): Sighted {
  const choice = chooseSpecies(draft.pokedex, input.species);
  const { species, forms = [] } = choice;
  const facts = checkFacts(draft.pokedex.catalog, species, input);
  refuseCaptureTime(facts);

  // The species' name may name a form too, and then `form` can only narrow that down.
  const agreed = forms.filter(({ id }) => id === (facts.form ?? id));
  const words = `${input.species.name ?? ''} ${input.form ?? ''}`.trim();
  const form = forms.length > 0 ? onlyForm(species, words, agreed).id : facts.form;

  const newSpecies = registerSpecies(draft, choice);
  return { pokemon: recordSighting(draft, species.number, { ...facts, form }), newSpecies };
}

export interface SightedMany {
  readonly pokemon: readonly Pokemon[];
  /** How many species were registered. */
  readonly newSpecies: number;
}

export function sightMany(draft: Draft, inputs: readonly SightInput[]): SightedMany {
  if (inputs.length > LIMITS.pageSize) {
    const message = `Up to ${figure(LIMITS.pageSize)} can be sighted at once, but got ${figure(inputs.length)}. Import a file for more.`;
    throw new PokedexError('LIMIT_EXCEEDED', message);
  }
  const pokemon = inputs.map((input, index) => {
    try {
      if (input.idempotencyKey != null) {
        throw new PokedexError('BAD_USER_INPUT', 'Give the idempotencyKey to sightMany itself.');
      }
      return sight(draft, input).pokemon;
    } catch (error) {
      if (!(error instanceof PokedexError)) throw error;
      throw new PokedexError(error.code, `inputs[${index}]: ${error.message}`, {
        ...error.details,
        index,
      });
    }
  });
  return { pokemon, newSpecies: draft.pokedex.species.size - draft.original.species.size };
}

export function recordSighting(
  draft: Draft,
  species: number,
  facts: Partial<PokemonFacts>,
): Pokemon {
  const { capturedAt, sightedAt = capturedAt ?? draft.now } = facts;
  const times = { sightedAt, capturedAt: capturedAt === undefined ? sightedAt : capturedAt };
  const pokemon = addPokemon(draft, species, { ...facts, ...times });
  addToHistory(draft, 'SIGHTINGS', pokemon);
  if (pokemon.captured) addToHistory(draft, 'CAPTURES', pokemon);
  return pokemon;
}
