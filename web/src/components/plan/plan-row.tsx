import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ListedFragment } from '../../api/generated/graphql.js';
import { keyOf } from '../../state/route.js';
import { canEdit } from '../../state/session.js';
import { nameWith, type Slot } from '../../state/slots.js';
import { notice } from '../../state/toasts.js';
import { dexNumber } from '../../words.js';
import { captionOf, nameOf } from '../common/caption.js';
import { Link } from '../common/link.js';
import { MAX_CHOICES, type Step } from './read-plan.js';
import { alternativeText, costText, formName, stepText } from './step-text.js';
import { isDone, type Ticks } from './ticking.js';

/** In place of a Pokémon's id. */
const NONE = '';

function describe(pokemon: ListedFragment): string {
  return [nameOf(pokemon), captionOf(pokemon)].filter(Boolean).join(' · ');
}

// The slot comes as its parts, so that a row is drawn again only if its own slot has changed.
interface Props extends Slot {
  readonly step: Step;
  readonly ticks: Ticks;
}

export function PlanRow({ step, ticks, ...slot }: Props): VNode {
  const { species, number, gender, key } = slot.place;
  const name = nameWith(formName(step.form), null, gender);
  const [chosen, choose] = useState(step.pokemonId);
  const isEvolving = step.way === 'EVOLVE' && canEdit.value;
  const left = isEvolving ? ticks.pokemonFor(step) : [];
  const done = isDone(slot);
  const pokemon = chosen === NONE ? undefined : (left.find(({ id }) => id === chosen) ?? left[0]);
  const isOutdated = isEvolving && !done && chosen !== NONE && !pokemon;
  const shown = done ? chosen : (pokemon?.id ?? chosen);
  const [cost, alternative] = [costText(step), alternativeText(step)];

  function press({ detail }: MouseEvent): void {
    if (detail > 1) return;
    if (done) ticks.untick(slot);
    else if (isOutdated) {
      notice.value = { text: t`Your Pokémon have changed. Update the plan to do this step.` };
    } else {
      if (pokemon) choose(pokemon.id);
      ticks.tick(step, slot, pokemon);
    }
  }

  return (
    <li data-done={done} data-waiting={slot.isWaiting} data-outdated={isOutdated}>
      <button
        id={`slot-${key}`}
        class="done"
        disabled={!canEdit.value}
        aria-label={t`Got ${name}`}
        aria-pressed={done}
        aria-describedby={`how-${key}`}
        onClick={press}
      />
      <span class="what">
        <span class="hint">{dexNumber(number)}</span>{' '}
        <Link to={{ species: keyOf(species), form: step.form.id, gender: gender ?? undefined }}>
          {name}
        </Link>
      </span>
      <div class="how">
        <p id={`how-${key}`}>
          {stepText(step)} {cost && <strong>{cost}</strong>}
          {alternative && <span class="hint">{alternative}</span>}
        </p>
        {isEvolving && (
          <select
            aria-label={t`Which one becomes ${name}`}
            disabled={done}
            value={shown}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            {step.pokemon?.map((one) => (
              <option key={one.id} value={one.id} disabled={!left.includes(one)}>
                {describe(one)}
              </option>
            ))}
            {step.pokemon?.length === MAX_CHOICES && (
              <option disabled>{t`For any other, open its species`}</option>
            )}
            <option value={NONE}>{t`None: I got it another way`}</option>
          </select>
        )}
      </div>
    </li>
  );
}
