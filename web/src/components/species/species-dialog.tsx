import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  SpeciesFactsDocument,
  SpeciesRecordDocument,
  type FactsFragment,
  type FormFactsFragment,
  type SpeciesRecordQuery,
} from '../../api/generated/graphql.js';
import { language, locale } from '../../state/locale.js';
import { closeSpecies, go, route } from '../../state/route.js';
import { canEdit, phase } from '../../state/session.js';
import { localName, nameWith, statusName, type Slot, type Status } from '../../state/slots.js';
import { notice } from '../../state/toasts.js';
import { ONCE, useQuery, type QueryState } from '../../state/use-query.js';
import { dexNumber, regionName } from '../../words.js';
import { QueryResult } from '../common/query-result.js';
import { TypeBadges } from '../common/badges.js';
import { Portrait } from '../common/portrait.js';
import { Toasts } from '../shell/toasts.js';
import { WhoHas } from '../trades/who-has.js';
import { Facts } from './facts.js';
import { Moves } from './moves.js';
import { OwnPokemon } from './own-pokemon.js';
import { Entry, genusOf } from './texts.js';
import { WhereToGet } from './where-to-get.js';

interface Props {
  readonly slot: Slot;
}

/** The status is the species', which says nothing of one of its other forms. */
function statusText(status: Status, isOtherForm: boolean): string {
  if (isOtherForm && status !== 'unseen')
    return status === 'seen' ? t`Species seen` : t`Species caught`;
  const state = statusName(status);
  return state.charAt(0).toLocaleUpperCase(locale.value) + state.slice(1);
}

function Body({
  species,
  form,
  record,
}: {
  readonly species: FactsFragment;
  readonly form: FormFactsFragment | undefined;
  readonly record: QueryState<SpeciesRecordQuery>;
}): VNode {
  const description = record.data?.species?.description;
  return (
    <>
      {form && <Entry species={species} form={form} />}
      {description && <p class="description">{description}</p>}
      {species.forms.length > 1 && (
        <label>
          {t`Facts of the form`}
          <select
            value={form?.id}
            onChange={({ currentTarget }) => go({ form: currentTarget.value })}
          >
            {species.forms.map((one) => (
              <option key={one.id} value={one.id}>
                {nameWith(localName(species), one)}
              </option>
            ))}
          </select>
        </label>
      )}
      {phase.value === 'on' && <OwnPokemon species={species} record={record} />}
      {canEdit.value && form && species.official && <WhoHas species={species} form={form.id} />}
      <Facts species={species} form={form} />
      {form && <WhereToGet form={form.id} />}
      {form && <Moves form={form.id} />}
    </>
  );
}

function Sheet({ slot: { place, status } }: Props): VNode {
  const { species } = place;
  // By number, the server would prefer a made-up species that holds the same one.
  const which = species.official ? { name: species.name } : { number: species.number };
  // A made-up species' facts are the trainer's, and may change.
  const options = species.official ? ONCE : {};
  const answer = useQuery(SpeciesFactsDocument, { ...which, language: language.value }, options);
  const record = useQuery(SpeciesRecordDocument, which);
  const facts = answer.data?.species;
  const form = facts?.forms.find(({ id }) => id === route.value.form) ?? facts?.forms[0];
  const { types, sprites } = form ?? species;
  const closer = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => closer.current?.focus(), []);
  const number = dexNumber(species.number);
  // Until the facts have come, the form that the address names may be of another region.
  const region = (form ?? (route.value.form && !facts ? undefined : species))?.region;
  const caption = [
    t`No. ${number}`,
    facts && form && genusOf({ species: facts, form }),
    species.official ? region && regionName(region) : t`Made up`,
    phase.value === 'on' && statusText(status, form !== facts?.forms[0]),
  ];
  return (
    <div class="sheet-content" data-type={types[0]} data-second-type={types.at(-1)}>
      <div class="sheet-head">
        <Portrait key={form?.id} sprites={sprites} status={status} />
        <div class="grow">
          <p>
            {caption.filter(Boolean).flatMap((part, index) => (index > 0 ? [' · ', part] : [part]))}
          </p>
          <h2 id="species-name">{nameWith(species.localName, form)}</h2>
          <TypeBadges types={types} />
        </div>
        <button ref={closer} onClick={closeSpecies}>
          {t`Close`}
        </button>
      </div>
      <div class="sheet-body">
        <QueryResult answer={answer}>
          {() => facts && <Body species={facts} form={form} record={record} />}
        </QueryResult>
      </div>
    </div>
  );
}

export function SpeciesDialog({ slot }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const isPressOutside = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than only removing it, gives the focus back.
    return () => element?.close();
  }, []);

  /** Escape and a click outside are easy slips, so neither closes a form that has been typed in. */
  function dismiss(event: Event): void {
    event.preventDefault();
    if (!dialog.current?.querySelector('[data-has-draft]')) closeSpecies();
    else notice.value = { text: t`Save or cancel what you typed first.` };
  }

  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby="species-name"
      onKeyDown={(event) => event.key === 'Escape' && dismiss(event)}
      onCancel={closeSpecies}
      // A selection that is dragged past the edge ends in a click there too.
      onPointerDown={({ target }) => (isPressOutside.current = target === dialog.current)}
      onClick={(event) =>
        isPressOutside.current &&
        event.target === dialog.current &&
        event.detail < 2 &&
        dismiss(event)
      }
    >
      <Sheet key={slot.place.key} slot={slot} />
      <Toasts />
    </dialog>
  );
}
