// Which Pokémon each row of a snapshot stands for.
import type { Pokedex } from '../pokedex.js';
import { FIELD_NAMES, type PokemonFacts } from '../pokemon-fields.js';
import { chainOfForm } from '../queries/evolution-chain.js';
import { formOf, listPokemon } from '../queries/pokemon.js';
import type { Pokemon } from '../records.js';
import { defaultFormOf, formsOf } from '../species.js';
import type { Pausable } from '../pausable.js';
import type { CollectionRow } from './collection-records.js';
import { Pairing } from './pairing.js';

/** A field that the file cannot hold is left out, on every row. */
export interface PokemonRow extends Partial<PokemonFacts> {
  readonly species: number;
  readonly hinted?: CollectionRow['hinted'];
}

const DETAILS = FIELD_NAMES.filter((field) => field !== 'nickname' && field !== 'form');

type Keys = Record<'namesake' | 'details' | 'identical', (it: PokemonRow) => string>;

/** Files write no nickname as the species' name, so the two are one and the same here. */
export function ownNickname(
  pokedex: Pokedex,
  species: number,
  nickname: string | null = null,
): string | null {
  return nickname === pokedex.species.get(species)?.species.name ? null : nickname;
}

/** Keys made of only those fields that the file holds. */
function keysFor(pokedex: Pokedex, [first]: readonly PokemonRow[]): Keys {
  const held = DETAILS.filter((field) => first?.[field] !== undefined);
  const formKey = ({ species, form }: PokemonRow): string => {
    if (first?.form === undefined || !form) return '';
    const registered = pokedex.species.get(species);
    return registered && form === defaultFormOf(registered.species)?.id ? '' : form;
  };
  const namesake = (it: PokemonRow): string =>
    `${it.species};${formKey(it)};${ownNickname(pokedex, it.species, it.nickname) ?? ''}`;
  const details = (it: PokemonRow): string => held.map((field) => it[field]).join('\0');
  return { namesake, details, identical: (it) => `${namesake(it)};${details(it)}` };
}

/** The Pokémon as it may have been before each of its evolutions. */
function earlierSelves(pokedex: Pokedex, pokemon: Pokemon): PokemonRow[] {
  const form = formOf(pokedex, pokemon);
  return pokemon.evolvedFrom.flatMap((species) => {
    const registered = pokedex.species.get(species);
    const possible = registered ? formsOf(registered.species) : [];
    const line = form ? chainOfForm(form).steps.map(({ from }) => from) : [];
    const likely = possible.filter((candidate) => line.includes(candidate));
    const ids = (likely.length > 0 ? likely : possible).map(({ id }) => id);
    return (ids.length > 0 ? ids : [null]).map((id) => ({ ...pokemon, species, form: id }));
  });
}

/** For a file of any age: identical ones, then namesakes; each also as it was before it evolved. */
export function* matchSnapshot(
  pokedex: Pokedex,
  rows: readonly PokemonRow[],
): Pausable<Pairing<PokemonRow>> {
  const pairing = new Pairing(rows, [...listPokemon(pokedex)]);
  const { identical, namesake } = keysFor(pokedex, rows);
  for (const keyOf of [identical, namesake]) {
    yield* pairing.pairBy(keyOf, (pokemon) => [keyOf(pokemon)]);
    yield* pairing.pairBy(keyOf, (pokemon) => earlierSelves(pokedex, pokemon).map(keyOf));
  }
  return pairing;
}

/** For an edit of the Pokédex's own export, where a line may also be renamed or moved. */
export function* matchEdit(
  pokedex: Pokedex,
  rows: readonly PokemonRow[],
): Pausable<Pairing<PokemonRow>> {
  const pairing = new Pairing(rows, [...listPokemon(pokedex)]);
  const { identical, namesake, details } = keysFor(pokedex, rows);
  const moved = (it: PokemonRow): string => `${it.nickname ?? ''};${details(it)}`;
  pairUntouched(pokedex, pairing, identical);
  yield* pairing.pairBy(identical, (pokemon) => [identical(pokemon)]);
  yield* pairing.pairBy(namesake, (pokemon) => [namesake(pokemon)]);
  yield* pairing.pairBy(moved, (pokemon) => [moved(pokemon)]);
  // A line with no nickname says too little to be known under another species and level.
  yield* pairing.pairBy(
    (row) => row.nickname ?? '',
    ({ nickname }) => (nickname === null ? [] : [nickname]),
  );
  yield* pairRenamed(pairing, details);
  return pairing;
}

/** Equal lines differ only in their place, so those that kept it are paired before the others. */
function pairUntouched(
  pokedex: Pokedex,
  pairing: Pairing<PokemonRow>,
  identical: (it: PokemonRow) => string,
): void {
  const blocks = new Map<number, PokemonRow[]>();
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
function* pairRenamed(pairing: Pairing<PokemonRow>, details: Keys['details']): Pausable {
  const gaps = new Map<PokemonRow, string>();
  const markGaps = <It extends PokemonRow>(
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

  const gapOf = (it: PokemonRow): string => gaps.get(it) ?? '';
  const gapAndDetails = (it: PokemonRow): string => `${gapOf(it)};${details(it)}`;
  yield* pairing.pairBy(gapAndDetails, (pokemon) => [gapAndDetails(pokemon)]);
  yield* pairing.pairBy(gapOf, (pokemon) => [gapOf(pokemon)]);
}
