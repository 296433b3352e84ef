import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type FactsFragment, type OwnFragment } from '../../api/generated/graphql.js';
import { change, step } from '../../state/changes.js';
import { canEdit } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { dayOf } from '../../words.js';
import { Problem } from '../common/query-result.js';
import { captionOf, nameOf } from '../common/caption.js';
import { focusHeadingOf } from '../common/focus.js';
import { AskForButton } from '../trades/offer-button.js';
import { EvolveChoices } from './evolve-choices.js';
import { drafts, PokemonForm } from './pokemon-form.js';
import { savedOf } from './save-pokemon.js';

interface Props {
  readonly pokemon: OwnFragment;
  readonly species: FactsFragment;
}

function historyOf(pokemon: OwnFragment): string {
  const { captured, capturedAt, form, ability, originalTrainer } = pokemon;
  const parts = [
    captured ? t`Caught` : t`Seen only`,
    capturedAt && dayOf(capturedAt),
    form?.label,
    captionOf(pokemon),
    ability,
    originalTrainer && t`OT ${originalTrainer}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function PokemonRow({ pokemon, species }: Props): VNode {
  const { id, captured, shiny, notes, inAnyGame } = pokemon;
  const name = nameOf(pokemon);
  const [panel, setPanel] = useState<'Edit' | 'Evolve' | undefined>(
    drafts.has(id) ? 'Edit' : undefined,
  );
  const { run, error } = useAction();
  const toggle = (which: 'Edit' | 'Evolve', text: string): VNode => (
    <button
      aria-expanded={panel === which}
      onClick={() => setPanel(panel === which ? undefined : which)}
    >
      {text}
    </button>
  );
  const capture = (): Promise<unknown> =>
    step(t`Caught ${name}.`, change('Edit', { inputs: [{ id, captured: true }] }, name));
  /** For a button that goes with what it does. Another may be in its place by a second click. */
  const once = (work: () => Promise<unknown>) => (event: MouseEvent) => {
    focusHeadingOf(event);
    if (event.detail < 2) run(work);
  };

  return (
    <li class="pokemon">
      <span class="emblem" data-status={captured ? (shiny ? 'shiny' : 'caught') : 'seen'} />
      <div class="grow sentence">
        <b>{name}</b>
        <p class="hint">{historyOf(pokemon)}</p>
        {notes && <p class="notes">{notes}</p>}
      </div>
      {canEdit.value && (
        <div class="row small" role="group" aria-label={name}>
          {!captured && <button onClick={once(capture)}>{t`Capture`}</button>}
          {captured && (inAnyGame.length > 0 || !species.official) && toggle('Evolve', t`Evolve`)}
          {toggle('Edit', t`Edit`)}
          <button
            onClick={once(() => step(t`Released ${name}.`, change('Release', { ids: [id] }, name)))}
          >
            {t`Release`}
          </button>
        </div>
      )}
      <AskForButton pokemon={pokemon} />
      <Problem error={error} />
      {panel === 'Edit' && (
        <PokemonForm
          species={species}
          draftKey={id}
          initial={savedOf(pokemon)}
          onDone={() => setPanel(undefined)}
        />
      )}
      {panel === 'Evolve' && <EvolveChoices pokemon={pokemon} />}
    </li>
  );
}
