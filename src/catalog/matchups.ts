import { POKEMON_TYPES, type PokemonType } from '../domain/vocabulary.js';
import { loadBattleData } from './battle-data.js';

/** A species, a form, or just a pair of types. */
export interface Typed {
  readonly types: readonly PokemonType[];
}

interface TypeDamage {
  readonly type: PokemonType;
  readonly multiplier: number;
}

/** By types alone: abilities such as Levitate are left out. */
export function damageFrom(attacker: PokemonType, defender: readonly PokemonType[]): number {
  const { typeChart } = loadBattleData();
  return defender.reduce((multiplier, type) => multiplier * typeChart[type][attacker], 1);
}

/** What each type does to the defender, most damage first. */
export function damageTaken(defender: readonly PokemonType[]): TypeDamage[] {
  return ranked((type) => damageFrom(type, defender));
}

/** What the better of the attacker's types does to each type, most damage first. */
export function damageDealt(attacker: readonly PokemonType[]): TypeDamage[] {
  return ranked((type) => Math.max(...attacker.map((own) => damageFrom(own, [type]))));
}

function ranked(multiplierOf: (type: PokemonType) => number): TypeDamage[] {
  return POKEMON_TYPES.map((type) => ({ type, multiplier: multiplierOf(type) })).sort(
    (a, b) => b.multiplier - a.multiplier,
  );
}
