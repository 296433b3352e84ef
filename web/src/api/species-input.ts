import type { SpeciesInput } from 'pokedex-server/client';
import type { NamedFragment } from './generated/graphql.js';

/** By name too, since a made-up species may hold an official one's number. */
export function speciesInput({ number, name, official }: NamedFragment): SpeciesInput {
  return { number, name, madeUp: !official };
}
