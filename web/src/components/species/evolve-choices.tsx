import { t } from '@lingui/core/macro';
import type { SpeciesInput } from 'pokedex-server/client';
import type { VNode } from 'preact';
import type { OwnFragment, StepFragment } from '../../api/generated/graphql.js';
import { localName, nameWith } from '../../state/slots.js';
import { useAction } from '../../state/use-action.js';
import { gameOf } from '../common/caption.js';
import { Problem } from '../common/query-result.js';
import { onSubmit } from '../common/forms.js';
import { conditionText } from './condition-text.js';
import { evolvePokemon } from './evolve-pokemon.js';

function oneForEachForm(steps: readonly StepFragment[]): StepFragment[] {
  return [...new Map(steps.map((one) => [one.into.id, one])).values()];
}

export function EvolveChoices({ pokemon }: { readonly pokemon: OwnFragment }): VNode {
  const { run, error } = useAction();
  const evolve = (target: SpeciesInput, into: string): void =>
    run(() => evolvePokemon(pokemon, target, into));
  function option(one: StepFragment): VNode {
    const into = nameWith(localName(one.into.species), one.into);
    return (
      <button
        key={one.into.id}
        class="option"
        onClick={() => evolve({ name: one.into.name }, into)}
      >
        {t`Into ${into}`} <span class="hint">{conditionText(one)}</span>
      </button>
    );
  }

  // The catalog knows nothing of what a made-up species becomes.
  if (pokemon.inAnyGame.length === 0) {
    return (
      <form
        class="fields"
        onSubmit={onSubmit((field) =>
          evolve(
            { name: field('name'), number: Number(field('number')), madeUp: true },
            field('name'),
          ),
        )}
      >
        <label>
          {t`Into species`}
          <input name="name" required />
        </label>
        <label>
          {t`Its number`}
          <input name="number" type="number" min={1} max={99_999} required />
        </label>
        <button class="primary">{t`Evolve into it`}</button>
        <Problem error={error} />
      </form>
    );
  }
  const here = oneForEachForm(pokemon.evolutions);
  const elsewhere = oneForEachForm(pokemon.inAnyGame).filter(
    ({ into }) => !here.some((one) => one.into.id === into.id),
  );
  const game = gameOf(pokemon) ?? '';
  const warning = t`Not in ${game}. It takes another game:`;
  return (
    <div class="fields">
      {here.map(option)}
      {elsewhere.length > 0 && (
        <div class="wide elsewhere" role="group" aria-label={warning}>
          <p class="hint wide">{warning}</p>
          {elsewhere.map(option)}
        </div>
      )}
      <Problem error={error} />
    </div>
  );
}
