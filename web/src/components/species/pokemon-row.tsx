import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FactsFragment, OwnFragment } from '../../api/generated/graphql.js';
import { step } from '../../state/changes.js';
import { useAction } from '../../state/use-action.js';
import { figure, labelOf } from '../../words.js';
import { Problem } from '../common/answered.js';
import { EvolveChoices } from './evolve-choices.js';
import { PokemonForm, type Details } from './pokemon-form.js';

interface Props {
  readonly pokemon: OwnFragment;
  readonly species: FactsFragment;
}

function captionOf({
  captured,
  shiny,
  level,
  gender,
  form,
  game,
  capturedAt,
}: OwnFragment): string {
  return [
    captured ? 'Caught' : 'Seen only',
    capturedAt && new Date(capturedAt).toLocaleDateString(undefined, { dateStyle: 'medium' }),
    shiny && 'Shiny',
    level && `Level ${figure(level)}`,
    gender && labelOf(gender),
    form?.label,
    game,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Only these are sent, so that an edit made elsewhere to another field stands. */
function differences(details: Details, before: Details): Partial<Details> {
  return Object.fromEntries(
    Object.entries(details).filter(([name, value]) => value !== before[name as keyof Details]),
  );
}

export function PokemonRow({ pokemon, species }: Props): VNode {
  const { id, nickname, captured, shiny, notes, evolutions } = pokemon;
  const [panel, setPanel] = useState<'Edit' | 'Evolve' | undefined>(undefined);
  const { run, error } = useAction();
  const toggle = (name: 'Edit' | 'Evolve'): VNode => (
    <button
      aria-expanded={panel === name}
      onClick={() => setPanel(panel === name ? undefined : name)}
    >
      {name}
    </button>
  );
  const edit = (details: Details, before: Details): Promise<void> =>
    step(`Edited ${details.nickname ?? species.name}.`, (api) =>
      api.editPokemon({ id, ...differences(details, before) }),
    );

  return (
    <li class="pokemon">
      <span class="emblem" data-status={captured ? (shiny ? 'shiny' : 'caught') : 'seen'} />
      <div class="grow sentence">
        <b>{nickname}</b>
        <p class="hint">{captionOf(pokemon)}</p>
        {notes && <p class="notes">{notes}</p>}
      </div>
      <div class="row small" role="group" aria-label={nickname}>
        {!captured && (
          <button
            onClick={() => run(() => step(`Caught ${nickname}.`, (api) => api.capture({ id })))}
          >
            Capture
          </button>
        )}
        {captured && (evolutions.length > 0 || !species.official) && toggle('Evolve')}
        {toggle('Edit')}
        <button
          onClick={({ detail }) =>
            detail < 2 && run(() => step(`Released ${nickname}.`, (api) => api.release({ id })))
          }
        >
          Release
        </button>
      </div>
      <Problem error={error} />
      {panel === 'Edit' && (
        <PokemonForm
          species={species}
          pokemon={pokemon}
          save={edit}
          onDone={() => setPanel(undefined)}
        />
      )}
      {panel === 'Evolve' && <EvolveChoices pokemon={pokemon} />}
    </li>
  );
}
