import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { WhoHasDocument, type NamedFragment } from '../../api/generated/graphql.js';
import { speciesInput } from '../../api/species-input.js';
import { language } from '../../state/locale.js';
import { route } from '../../state/route.js';
import { caller, checklist } from '../../state/session.js';
import { localName, slots, type Place } from '../../state/slots.js';
import { useQuery } from '../../state/use-query.js';
import { useRecheck } from '../../state/use-recheck.js';
import { QueryResult } from '../common/query-result.js';
import { OfferButton } from './offer-button.js';
import { PokemonLine } from './pokemon-line.js';

const MAX_SHOWN = 20;

interface Props {
  readonly species: NamedFragment;
  /** The id of the form on show. */
  readonly form: string;
}

/** The chosen checklist's slot for what is on show, if it has one. */
function placeOf({ species, form }: Props): Place | undefined {
  const places = slots.value
    .map(({ place }) => place)
    .filter((place) => place.species.id === species.id && (place.form?.id ?? form) === form);
  return places.find(({ gender }) => gender === route.value.gender) ?? places[0];
}

function Matches(props: Props): VNode {
  const place = placeOf(props);
  const shiny = checklist.value?.shiny || undefined;
  const wanted = {
    species: speciesInput(props.species),
    form: place?.form?.id,
    gender: place?.gender,
    shiny,
  };
  const variables = { ...wanted, first: MAX_SHOWN, language: language.value };
  const answer = useQuery(WhoHasDocument, variables, { version: useRecheck() });
  const matches = answer.data?.whoHas ?? [];
  let name = place?.form ? place.name : localName(props.species);
  if (shiny) name = t`shiny ${name}`;
  return (
    <QueryResult answer={answer}>
      {() => (
        <>
          <p class="hint" role="status">
            {matches.length === 0
              ? t`No member has ${name} for trade.`
              : t`Members with ${name} for trade:`}
          </p>
          <ul class="rows small">
            {matches.map(({ member, pokemon }) => (
              <PokemonLine key={`${member.handle} ${pokemon.id}`} pokemon={pokemon}>
                <div>
                  <b>{member.handle === caller.value?.handle ? t`You` : member.name}</b>
                  <p class="hint">@{member.handle}</p>
                </div>
                <OfferButton to={member} pokemon={pokemon} />
              </PokemonLine>
            ))}
          </ul>
          {matches.length === MAX_SHOWN && (
            <p class="hint">{t`At most ${MAX_SHOWN} are shown, so there may be more.`}</p>
          )}
        </>
      )}
    </QueryResult>
  );
}

export function WhoHas(props: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <section class="who-has">
      <button
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >{t`Who has it for trade?`}</button>
      {isOpen && <Matches {...props} />}
    </section>
  );
}
