import { registeredAt, type Pokedex } from '../pokedex.js';
import { spell, SPELLINGS } from '../pokemon-list.js';
import type { Pokemon } from '../records.js';

export interface Nicknamed {
  readonly species: number;
  readonly nickname: string;
}

/** How a caller names a Pokémon. */
export type PokemonReference = { readonly id: number } | Nicknamed;

/** A Pokémon's place in the whole Pokédex. */
export type PokemonPlace = Pick<Pokemon, 'species' | 'position'>;

export function nicknameOf(pokedex: Pokedex, pokemon: Pokemon): string {
  return pokemon.nickname ?? registeredAt(pokedex, pokemon.species).species.name;
}

/** The exact spelling is preferred, then any case. Oldest first, and only those that could win. */
function namesakes(pokedex: Pokedex, reference: Nicknamed): Pokemon[] {
  const registered = pokedex.species.get(reference.species);
  const nickname = reference.nickname.trim();
  if (!registered) return [];
  for (const spelling of SPELLINGS) {
    const isSpeciesName = spell(nickname, spelling) === spell(registered.species.name, spelling);
    const found = (isSpeciesName ? [nickname, null] : [nickname])
      .flatMap((name) =>
        [true, false].map((captured) => registered.pokemon.oldest(name, spelling, captured)),
      )
      .filter((pokemon) => pokemon !== undefined);
    if (found.length > 0) return found.sort((a, b) => a.id - b.id);
  }
  return [];
}

export function findPokemon(
  pokedex: Pokedex,
  reference: PokemonReference,
  { preferCaptured = false } = {},
): Pokemon | undefined {
  if ('id' in reference) return pokedex.pokemon.get(reference.id);
  const found = namesakes(pokedex, reference);
  return found.find(({ captured }) => captured || !preferCaptured) ?? found[0];
}

/** By species number, then in each species' own order. */
export function* listPokemon(pokedex: Pokedex, after?: PokemonPlace): Generator<Pokemon, void> {
  for (const { record, pokemon } of pokedex.species.values(after?.species)) {
    yield* pokemon.values(record.number === after?.species ? after.position + 1 : undefined);
  }
}
