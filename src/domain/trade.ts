// An offer from one trainer to another, and what can be read of it.
import { createHash } from 'node:crypto';
import { stepsOpenTo } from './evolution.js';
import type { NationalDex } from './national-dex.js';
import type { Evolution } from './official-species.js';
import { speciesAt, type Pokedex } from './pokedex.js';
import { FIELD_NAMES, isSet } from './pokemon-fields.js';
import type { Pokemon } from './records.js';
import { sameRecord } from './same-record.js';
import type { MadeUpSpecies, Species } from './species.js';

const LEFT_BEHIND: readonly string[] = ['notes', 'tags', 'forTrade'];

export type TradeState = 'OPEN' | 'ACCEPTED' | 'WITHDRAWN' | 'DECLINED';

export interface Trader {
  readonly id: string;
  readonly handle: string;
  readonly name: string;
}

export interface TradedPokemon {
  /** As it was when it was offered, without its notes and tags. */
  readonly pokemon: Pokemon;
  /** Of those two, to tell whether they have changed. */
  readonly privateHash: string;
  /** Its species, if the catalog does not have that. */
  readonly madeUp: MadeUpSpecies | null;
  /** Its id with the other trainer, once it has moved. */
  readonly newId?: number;
}

export interface Trade {
  readonly id: string;
  readonly state: TradeState;
  readonly from: Trader;
  readonly to: Trader;
  /** The Pokémon of `from`. */
  readonly give: readonly TradedPokemon[];
  /** Those of `to`. */
  readonly get: readonly TradedPokemon[];
  readonly offeredAt: string;
  readonly closedAt: string | null;
}

export type Terms = Pick<Trade, 'give' | 'get'>;

interface Side {
  readonly other: Trader;
  readonly giving: readonly TradedPokemon[];
  readonly getting: readonly TradedPokemon[];
}

/** The trade as one of its two trainers sees it. */
export function sideOf({ from, to, give, get }: Trade, trainerId: string): Side {
  return trainerId === from.id
    ? { other: to, giving: give, getting: get }
    : { other: from, giving: get, getting: give };
}

function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22);
}

/** Of all that a trade moves. Unset fields are left out, so that a new field changes none. */
export function fingerprintOf(pokemon: Pokemon): string {
  const moved = FIELD_NAMES.filter(
    (field) => !LEFT_BEHIND.includes(field) && isSet(pokemon[field]),
  );
  return hashOf([pokemon.species, moved.map((field) => [field, pokemon[field]])]);
}

function snapshotOf(pokemon: Pokemon): Pick<TradedPokemon, 'pokemon' | 'privateHash'> {
  return {
    // Its place in the list is left out too, since that moves when others come and go by a file.
    pokemon: { ...pokemon, notes: null, tags: [], position: 0 },
    privateHash: hashOf([pokemon.notes, pokemon.tags]),
  };
}

function madeUpSpeciesOf(pokedex: Pokedex, pokemon: Pokemon): MadeUpSpecies | null {
  const species = speciesAt(pokedex, pokemon.species);
  return species.official ? null : species;
}

export function asTraded(pokedex: Pokedex, pokemon: Pokemon): TradedPokemon {
  return { ...snapshotOf(pokemon), madeUp: madeUpSpeciesOf(pokedex, pokemon) };
}

export function speciesOfTraded(catalog: NationalDex, { pokemon, madeUp }: TradedPokemon): Species {
  const species = madeUp ?? catalog.byNumber(pokemon.species);
  if (!species) throw new Error(`The catalog has no species #${pokemon.species}.`);
  return species;
}

export function isAsOffered(pokemon: Pokemon, offered: TradedPokemon): boolean {
  const now = snapshotOf(pokemon);
  return sameRecord(now.pokemon, offered.pokemon) && now.privateHash === offered.privateHash;
}

/** Its made-up species counts too. */
export function hasChanged(pokedex: Pokedex, offered: TradedPokemon): boolean {
  const pokemon = pokedex.pokemon.get(offered.pokemon.id);
  if (!pokemon || !isAsOffered(pokemon, offered)) return true;
  return !sameRecord(madeUpSpeciesOf(pokedex, pokemon), offered.madeUp);
}

/** What the trade brought this trainer, that they still have. */
export function received(pokedex: Pokedex, { getting }: Side): Pokemon[] {
  return getting.flatMap(({ newId = 0 }) => pokedex.pokemon.get(newId) ?? []);
}

/** The steps that being traded allows. `partnerOf` gives the species that a step must be traded for. */
export function tradeEvolutions(
  pokedex: Pokedex,
  side: Side,
  partnerOf: (step: Evolution) => string | undefined,
): { pokemon: Pokemon; evolution: Evolution }[] {
  const given = side.giving.map((traded) => speciesOfTraded(pokedex.catalog, traded).name);
  const isAllowed = (step: Evolution): boolean =>
    step.method === 'TRADE' && [undefined, ...given].includes(partnerOf(step));
  return received(pokedex, side)
    .filter(({ evolvedFrom }) => evolvedFrom.length === 0)
    .flatMap((pokemon) =>
      stepsOpenTo(pokedex, pokemon)
        .filter(isAllowed)
        .map((evolution) => ({ pokemon, evolution })),
    );
}
