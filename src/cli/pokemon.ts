// `pokedex pokemon` and `pokedex evolve`.
import type { PokemonDetailsFragment as Pokemon, SpeciesInput } from '../client/index.js';
import { numberIn } from '../domain/vocabulary.js';
import { formWithGender } from './checklist.js';
import type { ConnectFlags, ListFlags } from './command-options.js';
import { ifInDoubt } from './connect.js';
import { printable } from './escape.js';
import { readAllPages } from './pages.js';
import { printList } from './print.js';
import { withTrainer } from './with-trainer.js';

export const POKEMON_HEADINGS = ['ID', 'POKÉMON'];

/** `ash:3` and `Kadabra ♀ "Spoon" (shiny, level 30, for trade)` */
export function pokemonCells(pokemon: Pokemon): string[] {
  const { id, species, nickname, shiny, level, game, forTrade } = pokemon;
  const facts = [shiny && 'shiny', level && `level ${level}`, game && `in ${JSON.stringify(game)}`];
  const remarks = [...facts, forTrade && 'for trade'].filter(Boolean).join(', ');
  const parts = [
    formWithGender(pokemon),
    !species.official && '[made up]',
    // In quotes, so that a nickname such as `Mew (shiny)` cannot pass for a fact in a trade.
    nickname !== species.name && JSON.stringify(nickname),
    remarks && `(${remarks})`,
  ];
  return [id, parts.filter(Boolean).join(' ')];
}

export function speciesInputOf(words: readonly string[]): SpeciesInput {
  const name = words.join(' ');
  const number = numberIn(name);
  return number === undefined ? { name } : { number };
}

export async function listPokemon(
  words: readonly string[],
  flags: ListFlags & { readonly forTrade?: true },
): Promise<void> {
  const text = words.length > 0 ? { name: words.join(' ') } : undefined;
  const filter = { captured: true, forTrade: flags.forTrade, text };
  const pokemon = await withTrainer(flags, (client) =>
    readAllPages((page) => client.allPokemon({ ...page, filter })),
  );
  printList(pokemon, flags, POKEMON_HEADINGS, pokemonCells);
}

export async function evolve(
  id: string,
  words: readonly string[],
  flags: ConnectFlags,
): Promise<void> {
  const into = words.length > 0 ? speciesInputOf(words) : undefined;
  const advice = '"pokedex pokemon" shows whether it evolved.';
  const { from, pokemon } = await withTrainer(flags, (client) =>
    client.evolve({ id, into }).catch(ifInDoubt(advice)),
  );
  console.error(printable(`${from.name} evolved into ${(pokemon.form ?? pokemon.species).name}.`));
}
