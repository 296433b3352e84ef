import type { ListedFragment } from '../../api/generated/graphql.js';
import { localName, nameWith } from '../../state/slots.js';
import { figure, labelOf } from '../../words.js';

/** Null if it goes by its species' name. */
export function ownNickname({ nickname, species }: ListedFragment): string | null {
  return nickname === species.name ? null : nickname;
}

export function nameOf(pokemon: ListedFragment): string {
  return ownNickname(pokemon) ?? localName(pokemon.species);
}

export function formNameOf({ species, form }: Pick<ListedFragment, 'species' | 'form'>): string {
  return nameWith(localName(species), form);
}

export function detailsOf({
  shiny,
  gender,
  ball,
  nature,
  forTrade,
  tags,
}: ListedFragment): string[] {
  const details = [
    shiny && 'Shiny',
    gender && labelOf(gender),
    ball,
    nature,
    forTrade && 'For trade',
  ];
  return [...details.flatMap((detail) => detail || []), ...tags.map((tag) => `#${tag}`)];
}

export function captionOf(pokemon: ListedFragment): string {
  const { level, game } = pokemon;
  return [level && `Level ${figure(level)}`, game, ...detailsOf(pokemon)]
    .filter(Boolean)
    .join(' · ');
}
