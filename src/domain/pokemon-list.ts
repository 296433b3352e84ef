import { groupBy } from './group-by.js';
import { HoldingsByGame } from './holdings-by-game.js';
import { Holdings } from './holdings.js';
import type { NationalDex } from './national-dex.js';
import type { Pausable } from './pausable.js';
import type { Pokemon } from './records.js';
import { SearchTree } from './search-tree.js';
import { nameKey } from './vocabulary.js';

export type Spelling = 'EXACT' | 'ANY_CASE';
export const SPELLINGS: readonly Spelling[] = ['EXACT', 'ANY_CASE'];

export function spell(nickname: string, spelling: Spelling): string {
  return spelling === 'EXACT' ? nickname : nickname.normalize().toLowerCase();
}

function groupKey(nickname: string | null, spelling: Spelling, captured: boolean): string {
  return `${spelling[0] ?? ''}${captured ? 'C' : 'N'}${spell(nickname ?? '', spelling)}\0`;
}

/** Sorts the Pokémon of one group together, oldest first. */
function nicknameKeys({ nickname, captured, id }: Pokemon): string[] {
  const age = String(id).padStart(10, '0');
  return SPELLINGS.map((spelling) => groupKey(nickname, spelling, captured) + age);
}

export type Appearance = Pick<Pokemon, 'form' | 'gender'>;

/** The Pokémon of one species, in order. Immutable. */
export class PokemonList {
  /** By the `nameKey` of a game's text. It is counted on first use, and again after a change. */
  #byGameText: Map<string, Holdings> | undefined;
  /** Likewise. */
  #met: readonly Appearance[] | undefined;

  private constructor(
    private readonly byPosition: SearchTree<number, Pokemon>,
    readonly holdings: Holdings,
    /** Most lists are never searched, so this is built on first use and kept up from then on. */
    private byNickname?: SearchTree<string, Pokemon>,
    /** Likewise. */
    private holdingsByGame?: HoldingsByGame,
  ) {}

  static empty(): PokemonList {
    return new PokemonList(SearchTree.empty(), Holdings.NONE);
  }

  static *of(pokemon: readonly Pokemon[]): Pausable<PokemonList> {
    return new PokemonList(
      yield* SearchTree.of(pokemon, ({ position }) => position),
      Holdings.NONE.plus(pokemon, 1),
    );
  }

  get size(): number {
    return this.byPosition.size;
  }

  values(fromPosition?: number): Iterable<Pokemon> {
    return this.byPosition.values(fromPosition);
  }

  with(pokemon: Pokemon): PokemonList {
    return new PokemonList(
      this.byPosition.set(pokemon.position, pokemon),
      this.holdings.plus([pokemon], 1),
      this.byNickname &&
        nicknameKeys(pokemon).reduce((tree, key) => tree.set(key, pokemon), this.byNickname),
      this.holdingsByGame?.plus([pokemon], 1),
    );
  }

  /** Like `with` for each, where they go at the end in this order. */
  append(pokemon: readonly Pokemon[]): PokemonList {
    if (this.byNickname) return pokemon.reduce<PokemonList>((list, one) => list.with(one), this);
    const byPosition = this.byPosition.append(pokemon, ({ position }) => position);
    return new PokemonList(
      byPosition,
      this.holdings.plus(pokemon, 1),
      undefined,
      this.holdingsByGame?.plus(pokemon, 1),
    );
  }

  without(pokemon: Pokemon): PokemonList {
    return new PokemonList(
      this.byPosition.delete(pokemon.position),
      this.holdings.plus([pokemon], -1),
      this.byNickname &&
        nicknameKeys(pokemon).reduce((tree, key) => tree.delete(key), this.byNickname),
      this.holdingsByGame?.plus([pokemon], -1),
    );
  }

  byGame(catalog: NationalDex): HoldingsByGame {
    return (this.holdingsByGame ??= new HoldingsByGame(catalog).plus(this.values(), 1));
  }

  /** A known game by any of its names. Other text whatever its case, accents and punctuation. */
  holdingsIn(catalog: NationalDex, words: string): Holdings {
    const known = catalog.gameCalled(words);
    if (known) return this.byGame(catalog).all.get(known.id) ?? Holdings.NONE;
    if (!this.#byGameText) {
      this.#byGameText = new Map();
      for (const [name, group] of groupBy(this.values(), (pokemon) => pokemon.game)) {
        if (name === null) continue;
        const earlier = this.#byGameText.get(nameKey(name)) ?? Holdings.NONE;
        this.#byGameText.set(nameKey(name), earlier.plus(group, 1));
      }
    }
    return this.#byGameText.get(nameKey(words)) ?? Holdings.NONE;
  }

  /** Each form and gender among them, captured or not. */
  get met(): readonly Appearance[] {
    if (this.holdings.count() === this.size) return this.holdings.kinds;
    if (this.#met) return this.#met;
    const met: Appearance[] = [];
    for (const { form, gender } of this.values()) {
      if (!met.some((it) => it.form === form && it.gender === gender)) met.push({ form, gender });
    }
    return (this.#met = met);
  }

  /** A null nickname finds those that have none. */
  oldest(nickname: string | null, spelling: Spelling, captured: boolean): Pokemon | undefined {
    this.byNickname ??= SearchTree.fromEntries(
      [...this.values()].flatMap((value) => nicknameKeys(value).map((key) => ({ key, value }))),
    );
    const [first] = this.byNickname.startingWith(groupKey(nickname, spelling, captured));
    return first;
  }
}
