import { t } from '@lingui/core/macro';
import type { SpeciesInput } from 'pokedex-server/client';
import type { ListedFragment } from '../../api/generated/graphql.js';
import { change, step } from '../../state/changes.js';
import { nameOf } from '../common/caption.js';

/** `into` is the target's name, as the page shows it. */
export function evolvePokemon(
  pokemon: ListedFragment,
  target: SpeciesInput,
  into: string,
): Promise<unknown> {
  const name = nameOf(pokemon);
  const variables = { id: pokemon.id, into: target };
  return step(t`${name} evolved into ${into}.`, change('Evolve', variables, name));
}
