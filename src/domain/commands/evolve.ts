import type { Draft } from '../draft.js';
import { PokedexError, quote } from '../errors.js';
import { registeredAt, type Pokedex } from '../pokedex.js';
import { findPokemon, nicknameOf, type PokemonReference } from '../queries/pokemon.js';
import type { Pokemon } from '../records.js';
import { label, type Species } from '../species.js';
import { chooseSpecies, type SpeciesInput } from './choose-species.js';
import { registerSpecies, savePokemon } from './register.js';

export interface EvolveInput {
  readonly pokemon: PokemonReference;
  readonly into?: SpeciesInput | null;
  readonly force: boolean;
}

export interface Evolved {
  readonly pokemon: Pokemon;
  /** The number of the species that it was. */
  readonly from: number;
  readonly newSpecies: boolean;
}

export function evolve(draft: Draft, input: EvolveInput): Evolved {
  const pokemon = capturedPokemon(draft.pokedex, input.pokemon);
  const from = registeredAt(draft.pokedex, pokemon.species).species;
  // `into` may bring nothing but a description for the one choice.
  const isNamed = input.into?.number != null || input.into?.name != null;
  const into = { ...input.into, ...(isNamed ? {} : { number: onlyChoice(from).number }) };
  const choice = chooseSpecies(draft.pokedex, into);

  const objection = input.force ? undefined : objectionTo(from, choice.species);
  if (objection) {
    throw new PokedexError('ILLEGAL_EVOLUTION', `${objection} Pass force: true to do it anyway.`);
  }
  const newSpecies = registerSpecies(draft, choice);
  const evolved = moveToSpecies(draft, pokemon, choice.species.number);
  return { pokemon: evolved, from: from.number, newSpecies };
}

export function capturedPokemon(pokedex: Pokedex, reference: PokemonReference): Pokemon {
  const pokemon = findPokemon(pokedex, reference, { preferCaptured: true });
  if (!pokemon) throw unknownPokemon(reference);
  if (!pokemon.captured) {
    const nickname = quote(nicknameOf(pokedex, pokemon));
    const message = `Only a captured Pokémon evolves, but ${nickname} was only sighted.`;
    throw new PokedexError('NOT_CAPTURED', message);
  }
  return pokemon;
}

function unknownPokemon(reference: PokemonReference): PokedexError {
  const which =
    'id' in reference
      ? 'with that id'
      : `of species #${reference.species} called ${quote(reference.nickname)}`;
  return new PokedexError('UNKNOWN_POKEMON', `This Pokédex has no Pokémon ${which}.`);
}

function onlyChoice(from: Species): Species {
  const choices = from.official ? from.evolvesInto : [];
  const [choice, other] = choices;
  if (choice && !other) return choice;
  if (from.official && !choice) {
    throw new PokedexError('ILLEGAL_EVOLUTION', `${label(from)} does not evolve.`);
  }
  const problem = choice
    ? `${label(from)} can evolve into ${choices.map(label).join(', ')}`
    : `The catalog has no evolutions for ${label(from)}`;
  throw new PokedexError('AMBIGUOUS_EVOLUTION', `${problem}: say which with "into".`, {
    choices: choices.map(({ number, name }) => ({ number, name })),
  });
}

/** Why the step is not an evolution, if it is not. */
export function objectionTo(from: Species, into: Species): string | undefined {
  if (from.number === into.number) return `It already is ${label(from)}.`;
  if (!from.official || !into.official || from.evolvesInto.includes(into)) return undefined;
  const choices = from.evolvesInto.map(label).join(', ');
  return choices
    ? `${label(from)} evolves into ${choices}, not into ${label(into)}.`
    : `${label(from)} does not evolve, into ${label(into)} or anything else.`;
}

export function speciesSoFar({ evolvedFrom, species }: Pokemon): number[] {
  return [...new Set([...evolvedFrom, species])];
}

export function moveToSpecies(draft: Draft, pokemon: Pokemon, species: number): Pokemon {
  const evolvedFrom = speciesSoFar(pokemon);
  return savePokemon(draft, { ...pokemon, species, position: draft.nextPosition, evolvedFrom });
}
