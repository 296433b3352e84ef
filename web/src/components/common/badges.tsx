import type { VNode } from 'preact';
import type {
  FormNameFragment,
  Gender,
  ListedFragment,
  NamedFragment,
  PokemonType,
} from '../../api/generated/graphql.js';
import { keyOf } from '../../state/route.js';
import { typeName } from '../../state/session.js';
import { localName, nameWith, speciesSlots, statusName, type Status } from '../../state/slots.js';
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
      {typeName(type)} {note && <b>{note}</b>}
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

interface LinkProps {
  readonly species: NamedFragment;
  readonly form?: (Pick<FormNameFragment, 'id' | 'label'> & Partial<FormNameFragment>) | null;
  readonly gender?: Gender | null;
  /** Default: its species'. Null shows none, for what may differ from its species. */
  readonly status?: Status | null;
}

/** Its emblem is the Pokémon's own, whatever else of its species was caught. */
export function PokemonLink({ pokemon }: { readonly pokemon: ListedFragment }): VNode {
  const { species, form, captured, shiny } = pokemon;
  const status = !captured ? 'seen' : shiny ? 'shiny' : 'caught';
  return <SpeciesLink species={species} form={form} status={status} />;
}

export function SpeciesLink({ species, form, gender, status: given }: LinkProps): VNode {
  const key = keyOf(species);
  const status = given ?? speciesSlots.value.get(key)?.status ?? 'unseen';
  return (
    <Link class="chip" to={{ species: key, form: form?.id, gender: gender ?? undefined }}>
      {given !== null && (
        <span
          class="emblem"
          data-status={status}
          data-type={species.types[0]}
          role="img"
          aria-label={statusName(status)}
        />
      )}
      {nameWith(localName(species), form, gender)}
    </Link>
  );
}
