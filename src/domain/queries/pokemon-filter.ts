import { PokedexError } from '../errors.js';
import type { Gender } from '../national-dex.js';
import type { Pausable } from '../pausable.js';
import { registeredAt, type Pokedex } from '../pokedex.js';
import type { Pokemon } from '../records.js';
import { nameKey, type PokemonType, type Region } from '../vocabulary.js';
import { listPokemon, nicknameOf, typesOf } from './pokemon.js';
import type { Range } from './species-filter.js';

/** A Pokémon must meet every condition that is given. */
export interface PokemonFilter {
  readonly species?: number | null;
  readonly types?: readonly PokemonType[] | null;
  readonly region?: Region | null;
  readonly nicknameContains?: string | null;
  readonly level?: Range | null;
  readonly captured?: boolean | null;
  readonly shiny?: boolean | null;
  readonly gender?: Gender | null;
  readonly form?: string | null;
  readonly game?: string | null;
}

export function* filterPokemon(pokedex: Pokedex, filter: PokemonFilter): Pausable<Pokemon[]> {
  const { species, types, region, level } = filter;
  const [min, max] = [level?.min ?? 1, level?.max ?? Infinity];
  if (level?.min != null && min > max) {
    const message = `The filter can match nothing: level has min ${min} above max ${max}.`;
    throw new PokedexError('BAD_USER_INPUT', message);
  }
  const nickname = nameKey(filter.nicknameContains ?? '');
  const game = filter.game == null ? undefined : nameKey(filter.game);
  const equal = (['captured', 'shiny', 'gender', 'form'] as const).filter(
    (field) => filter[field] != null,
  );

  const candidates =
    species == null ? listPokemon(pokedex) : pokedex.species.get(species)?.pokemon.values();
  const matches = (pokemon: Pokemon): boolean =>
    equal.every((field) => pokemon[field] === filter[field]) &&
    (!level || (pokemon.level !== null && pokemon.level >= min && pokemon.level <= max)) &&
    (!region || registeredAt(pokedex, pokemon.species).species.region === region) &&
    (!types || types.every((type) => typesOf(pokedex, pokemon).includes(type))) &&
    (game === undefined || nameKey(pokemon.game ?? '') === game) &&
    (!nickname || nameKey(nicknameOf(pokedex, pokemon)).includes(nickname));
  const found: Pokemon[] = [];
  for (const pokemon of candidates ?? []) {
    yield;
    if (matches(pokemon)) found.push(pokemon);
  }
  return found;
}
