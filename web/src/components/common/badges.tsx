import type { VNode } from 'preact';
import type { NamedFragment, PokemonType } from '../../api/generated/graphql.js';
import { keyOf } from '../../state/route.js';
import { slotByKey } from '../../state/slots.js';
import { labelOf } from '../../words.js';
import { Link } from './link.js';

export function TypeBadge({
  type,
  note,
}: {
  readonly type: PokemonType;
  readonly note?: string;
}): VNode {
  return (
    <span class="badge" data-type={type}>
      {labelOf(type)} {note && <b>{note}</b>}
    </span>
  );
}

export function TypeBadges({ types }: { readonly types: readonly PokemonType[] }): VNode {
  return (
    <span class="badges">
      {types.map((type) => (
        <TypeBadge key={type} type={type} />
      ))}
    </span>
  );
}

export function SpeciesLink({
  species,
  text,
}: {
  readonly species: NamedFragment;
  readonly text?: string;
}): VNode {
  const key = keyOf(species);
  const status = slotByKey.value.get(key)?.status ?? 'unseen';
  return (
    <Link class="chip" to={{ species: key }}>
      <span
        class="emblem"
        data-status={status}
        data-type={species.types[0]}
        role="img"
        aria-label={status}
      />
      {text ?? species.name}
    </Link>
  );
}
