import type { ComponentChildren, VNode } from 'preact';
import type { ListedFragment } from '../../api/generated/graphql.js';
import { PokemonLink } from '../common/badges.js';
import { captionOf, ownNickname } from '../common/caption.js';

interface Props {
  readonly pokemon: ListedFragment;
  /** Its button, if it has one. */
  readonly children?: ComponentChildren;
}

/** A Pokémon that may change hands. */
export function PokemonLine({ pokemon, children }: Props): VNode {
  return (
    <li>
      <div class="grow">
        <PokemonLink pokemon={pokemon} /> {ownNickname(pokemon)}
        <p class="hint">{captionOf({ ...pokemon, forTrade: false })}</p>
      </div>
      {children}
    </li>
  );
}
