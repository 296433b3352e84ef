// Moving Pokémon between two Pokédexes, each of which has a draft of its own.
import { Draft } from '../draft.js';
import { PokedexError, quote, refusal } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { Pokedex } from '../pokedex.js';
import { factsOf, FIELD_NAMES } from '../pokemon-fields.js';
import { nicknameOf } from '../queries/pokemon.js';
import {
  asTraded,
  fingerprintOf,
  hasChanged,
  speciesOfTraded,
  type Terms,
  type TradedPokemon,
} from '../trade.js';
import { refuseConflict } from './choose-species.js';
import { addPokemon, registerSpecies, removePokemon } from './register.js';
import { amendSpecies } from './species-past.js';

/** By the ids of the Pokémon. */
export interface Offer {
  readonly give: readonly number[];
  readonly get: readonly number[];
  /** Of both lists, as the caller read them. */
  readonly fingerprints?: readonly string[] | null | undefined;
}

function changed(given: string, since: string): PokedexError {
  const message = `${quote(given)} has changed or gone since ${since}.`;
  return refusal('BAD_USER_INPUT', message, { kind: 'TRADE_CHANGED', given });
}

function sideOfOffer(
  pokedex: Pokedex,
  ids: readonly number[],
  fingerprints?: readonly string[],
): TradedPokemon[] {
  const limit = LIMITS.pokemonInTrade;
  if (ids.length > limit) {
    const message = `Each side of a trade holds at most ${limit} Pokémon, but got ${ids.length}.`;
    throw refusal('LIMIT_EXCEEDED', message, { kind: 'TOO_MANY', field: 'POKEMON', limit });
  }
  return [...new Set(ids)].map((id) => {
    const pokemon = pokedex.pokemon.get(id);
    if (!pokemon) {
      const message = `The Pokédex of ${quote(pokedex.trainer.name)} has no Pokémon with the id in place ${ids.indexOf(id) + 1} of their side. An id looks like "ash:7".`;
      throw new PokedexError('UNKNOWN_POKEMON', message);
    }
    const nickname = nicknameOf(pokedex, pokemon);
    if (fingerprints && fingerprints[ids.indexOf(id)] !== fingerprintOf(pokemon))
      throw changed(nickname, 'it was read. Look at it again');
    if (pokemon.captured) return asTraded(pokedex, pokemon);
    const message = `Only a captured Pokémon is traded, but ${quote(nickname)} was only sighted.`;
    throw refusal('NOT_CAPTURED', message, { kind: 'NOT_CAPTURED', given: nickname });
  });
}

/** Refuses an offer that could not be accepted as things stand. */
export function termsOf(from: Pokedex, to: Pokedex, { give, get, fingerprints }: Offer): Terms {
  const count = give.length + get.length;
  if (count === 0)
    throw new PokedexError('BAD_USER_INPUT', 'A trade needs a Pokémon in "give" or in "get".');
  if (fingerprints && fingerprints.length !== count) {
    const message = `Expected a fingerprint for each of ${count} Pokémon, but got ${fingerprints.length}.`;
    throw new PokedexError('BAD_USER_INPUT', message);
  }
  const terms = {
    give: sideOfOffer(from, give, fingerprints?.slice(0, give.length)),
    get: sideOfOffer(to, get, fingerprints?.slice(give.length)),
  };
  exchange(new Draft(from), new Draft(to), terms);
  return terms;
}

function registerTraded(draft: Draft, traded: TradedPokemon): void {
  const species = speciesOfTraded(draft.pokedex.catalog, traded);
  refuseConflict(draft.pokedex, species);
  const isNew = registerSpecies(draft, { species, name: species.name, description: null });
  if (isNew && !species.official)
    amendSpecies(draft, species.number, { types: species.types, region: species.region });
}

/** Enough of a Pokédex to show a traded Pokémon without loading its trainer's. */
export function homeOfTraded(blank: Pokedex, traded: TradedPokemon): Pokedex {
  const draft = new Draft(blank);
  registerTraded(draft, traded);
  return draft.pokedex;
}

function giveAway(draft: Draft, traded: TradedPokemon): void {
  const { pokemon } = traded;
  if (hasChanged(draft.pokedex, traded)) {
    const given = pokemon.nickname ?? speciesOfTraded(draft.pokedex.catalog, traded).name;
    throw changed(given, 'the offer. Cancel it, and make a new one');
  }
  removePokemon(draft, pokemon);
}

function receive(draft: Draft, giver: Draft, traded: TradedPokemon): TradedPokemon {
  const { pokemon } = traded;
  registerTraded(draft, traded);
  const { id } = addPokemon(draft, pokemon.species, {
    ...factsOf(FIELD_NAMES, (field) => pokemon[field]),
    forTrade: false,
    originalTrainer: pokemon.originalTrainer ?? giver.pokedex.trainer.name,
  });
  return { ...traded, newId: id };
}

/** Both give before either receives, so that two full Pokédexes can swap. */
export function exchange(from: Draft, to: Draft, { give, get }: Terms): Terms {
  for (const traded of give) giveAway(from, traded);
  for (const traded of get) giveAway(to, traded);
  return {
    give: give.map((traded) => receive(to, from, traded)),
    get: get.map((traded) => receive(from, to, traded)),
  };
}
