import type { Draft } from '../draft.js';
import { registeredAt } from '../pokedex.js';
import { requirePokemon } from '../queries/pokemon.js';
import type { Pokemon } from '../records.js';
import { checkFacts, refuseCaptureTime, type FactsInput } from './check-facts.js';
import { addToHistory } from './history.js';
import { savePokemon } from './register.js';

export interface OnePokemon {
  readonly pokemon: Pokemon;
}

/** Capturing one that is already captured does nothing. */
export function capture(draft: Draft, { id }: { readonly id: number }): OnePokemon {
  const sighted = requirePokemon(draft.pokedex, { id });
  if (sighted.captured) return { pokemon: sighted };
  const pokemon = savePokemon(draft, { ...sighted, captured: true, capturedAt: draft.now });
  addToHistory(draft, 'CAPTURES', pokemon);
  return { pokemon };
}

/** A correction, so it touches no history. */
export function editPokemon(draft: Draft, input: FactsInput & { readonly id: number }): OnePokemon {
  const { pokedex } = draft;
  const before = requirePokemon(pokedex, { id: input.id });
  const facts = checkFacts(pokedex.catalog, registeredAt(pokedex, before.species).species, input);
  refuseCaptureTime({ captured: before.captured, ...facts });
  return { pokemon: savePokemon(draft, { ...before, ...facts }) };
}

export function release(draft: Draft, { id }: { readonly id: number }): OnePokemon {
  const pokemon = requirePokemon(draft.pokedex, { id });
  draft.setPokemon(id, null);
  return { pokemon };
}
