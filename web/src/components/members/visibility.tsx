import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SetVisibleDocument, VisibilityDocument } from '../../api/generated/graphql.js';
import { client } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { useAnswer } from '../../state/use-query.js';
import { useRecheck } from '../../state/use-recheck.js';
import { Problem } from '../common/query-result.js';

export function whatMembersSee(): string {
  return t`Everyone here then sees your name, your Pokémon with their tags, your checklists and your wishes, and can offer you trades. Your notes and activity stay private. You can change this at any time, under Members.`;
}

/** It shows what the server has said, and never a guess. */
export function Visibility({ onChange }: { readonly onChange: () => void }): VNode {
  const api = client.value;
  const { run, error, isBusy } = useAction();
  const [saved, setSaved] = useState<{ readonly visible: boolean }>();
  const answer = useAnswer(
    (options) => api.request(VisibilityDocument, {}, options),
    [api, saved],
    useRecheck(),
  );
  const visible = (answer.data?.trainer ?? saved)?.visible;

  function toggle(event: Event): void {
    event.preventDefault();
    run(async () => {
      setSaved((await api.request(SetVisibleDocument, { visible: !visible })).setVisible?.trainer);
      onChange();
    });
  }
  return (
    <div class="card stack wide">
      <label class="tick">
        <input
          type="checkbox"
          role="switch"
          checked={visible ?? false}
          disabled={visible === undefined}
          aria-busy={isBusy}
          aria-describedby="what-members-see"
          onClick={toggle}
        />
        <b>{t`Visible to members`}</b>
      </label>
      <p class="hint" id="what-members-see">
        {whatMembersSee()}
      </p>
      <Problem error={error ?? answer.error} />
    </div>
  );
}
