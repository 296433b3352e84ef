import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { codeOf } from '../../api/errors.js';
import { TrainersDocument } from '../../api/generated/first-load/graphql.js';
import { go } from '../../state/route.js';
import { trainer } from '../../state/session.js';
import { ONCE, useQuery } from '../../state/use-query.js';
import { onSubmit } from '../common/forms.js';
import { HandleInput } from '../common/handle-input.js';

export function TrainerSwitcher({ onSwitch }: { readonly onSwitch: () => void }): VNode | null {
  const { data, error } = useQuery(TrainersDocument, {}, ONCE);
  // A trainer's own token opens no other Pokédex.
  if (codeOf(error) === 'FORBIDDEN') return null;

  function switchTo(handle: string): void {
    onSwitch();
    go({ trainer: handle.toLowerCase(), species: undefined, checklist: undefined });
  }

  return (
    <form class="stack" onSubmit={onSubmit((field) => switchTo(field('handle')))}>
      <ul class="trainers" aria-label={t`Trainers`}>
        {data?.allTrainers.nodes.map(({ handle, name }) => (
          <li key={handle}>
            <button
              type="button"
              aria-current={handle === trainer.value?.handle}
              onClick={() => switchTo(handle)}
            >
              {name} <span class="hint">@{handle}</span>
            </button>
          </li>
        ))}
      </ul>
      <div class="row end">
        <label class="grow">
          {t`Another or a new trainer`}
          <HandleInput placeholder="misty" />
        </label>
        <button>{t`Switch`}</button>
      </div>
    </form>
  );
}
