// Which Pokémon each row of a snapshot stands for.
import type { PokemonFacts } from '../commands/register.js';
import type { Pokedex } from '../pokedex.js';
import { listPokemon } from '../queries/pokemon.js';
import type { Pokemon } from '../records.js';
import { Pairing } from './pairing.js';

export interface Row extends PokemonFacts {
  readonly line: number;
  readonly species: number;
}

type Described = Omit<Row, 'line'>;

/** Files write no nickname as the species' name, so the two are one and the same here. */
export function ownNickname(
  pokedex: Pokedex,
  species: number,
  nickname: string | null,
): string | null {
  return nickname === pokedex.species.get(species)?.species.name ? null : nickname;
}

function keysFor(pokedex: Pokedex): Record<'namesake' | 'identical', (it: Described) => string> {
  const namesake = ({ species, nickname }: Described): string =>
    `${species};${ownNickname(pokedex, species, nickname) ?? ''}`;
  return { namesake, identical: (it) => `${namesake(it)};${details(it)}` };
}

function details({ level, captured }: Described): string {
  return `${level ?? 0};${String(captured)}`;
}

/** For a file of any age: identical ones, then namesakes; each also as it was before it evolved. */
export function matchSnapshot(pokedex: Pokedex, rows: readonly Row[]): Pairing<Row> {
  const pairing = new Pairing(rows, [...listPokemon(pokedex)]);
  const { identical, namesake } = keysFor(pokedex);
  for (const keyOf of [identical, namesake]) {
    pairing.pairBy(keyOf, (pokemon) => [keyOf(pokemon)]);
    pairing.pairBy(keyOf, (pokemon) =>
      pokemon.evolvedFrom.map((species) => keyOf({ ...pokemon, species })),
    );
  }
  return pairing;
}

/** For an edit of the Pokédex's own export, where a line may also be renamed or moved. */
export function matchEdit(pokedex: Pokedex, rows: readonly Row[]): Pairing<Row> {
  const pairing = new Pairing(rows, [...listPokemon(pokedex)]);
  const { identical, namesake } = keysFor(pokedex);
  const moved = (it: Described): string => `${it.nickname ?? ''};${details(it)}`;
  pairUntouched(pokedex, pairing, identical);
  pairing.pairBy(identical, (pokemon) => [identical(pokemon)]);
  pairing.pairBy(namesake, (pokemon) => [namesake(pokemon)]);
  pairing.pairBy(moved, (pokemon) => [moved(pokemon)]);
  // A line with no nickname says too little to be known under another species and level.
  pairing.pairBy(
    (row) => row.nickname ?? '',
    ({ nickname }) => (nickname === null ? [] : [nickname]),
  );
  pairRenamed(pairing);
  return pairing;
}

/** Equal lines differ only in their place, so those that kept it are paired before the others. */
function pairUntouched(
  pokedex: Pokedex,
  pairing: Pairing<Row>,
  identical: (it: Described) => string,
): void {
  const blocks = new Map<number, Row[]>();
  for (const row of pairing.rows) {
    const block = blocks.get(row.species);
    if (block) block.push(row);
    else blocks.set(row.species, [row]);
  }
  for (const [species, rows] of blocks) {
    const list = [...(pokedex.species.get(species)?.pokemon.values() ?? [])];
    const pairAt = (index: number): boolean => {
      const [row, pokemon] = [rows.at(index), list.at(index)];
      if (!row || !pokemon || pairing.partnerOf(row) || pairing.isPaired(pokemon)) return false;
      if (identical(row) !== identical(pokemon)) return false;
      pairing.pair(row, pokemon);
      return true;
    };
    if (rows.length === list.length) {
      for (const index of rows.keys()) pairAt(index);
    } else {
      for (let index = 0; pairAt(index); index++);
      for (let index = -1; pairAt(index); index--);
    }
  }
}

/** A new line that stands where one went missing, after the same neighbour, is that line edited. */
function pairRenamed(pairing: Pairing<Row>): void {
  const gaps = new Map<Described, string>();
  const markGaps = <It extends Described>(
    items: readonly It[],
    pairedAs: (item: It) => Pokemon | undefined,
  ): void => {
    const neighbours = new Map<number, number>();
    for (const item of items) {
      const pokemon = pairedAs(item);
      if (pokemon) neighbours.set(item.species, pokemon.id);
      else gaps.set(item, `${item.species};${neighbours.get(item.species) ?? 0}`);
    }
  };
  markGaps(pairing.rows, (row) => pairing.partnerOf(row));
  markGaps(pairing.pokemon, (pokemon) => (pairing.isPaired(pokemon) ? pokemon : undefined));

  const gapOf = (it: Described): string => gaps.get(it) ?? '';
  const gapAndDetails = (it: Described): string => `${gapOf(it)};${details(it)}`;
  pairing.pairBy(gapAndDetails, (pokemon) => [gapAndDetails(pokemon)]);
  pairing.pairBy(gapOf, (pokemon) => [gapOf(pokemon)]);
}
