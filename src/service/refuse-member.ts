import { quote, refusal, type PokedexError } from '../domain/errors.js';
import type { PokedexVersion } from './pokedex-version.js';

/** The same for a trainer who is not visible as for none. */
export function unknownMember(handle: string): PokedexError {
  const message = `No member has the handle ${quote(handle)}. A trainer must choose to be visible first.`;
  return refusal('UNKNOWN_TRAINER', message, { kind: 'UNKNOWN_MEMBER', given: handle });
}

export function requireOtherOn(other: PokedexVersion): PokedexVersion {
  const { poweredOn, name } = other.pokedex.trainer;
  if (poweredOn) return other;
  const message = "The other trainer's Pokédex is off.";
  throw refusal('POWERED_OFF', message, { kind: 'OTHER_POWERED_OFF', given: name });
}
