import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  CreateInviteDocument,
  EndInviteDocument,
  InvitesDocument,
  type InvitesQuery,
  type SecretFragment,
} from '../../api/generated/graphql.js';
import { client } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { useQuery } from '../../state/use-query.js';
import { useRecheck } from '../../state/use-recheck.js';
import { momentOf } from '../../words.js';
import { SecretLink } from '../access/secret-link.js';
import { focusHeadingOf } from '../common/focus.js';
import { onSubmit } from '../common/forms.js';
import { Problem, QueryResult } from '../common/query-result.js';

type Invite = NonNullable<InvitesQuery['invites']>[number];

export function Invites(): VNode {
  const api = client.value;
  const [made, setMade] = useState<SecretFragment | null>();
  const [endedId, setEndedId] = useState('');
  const version = [made?.id, endedId, useRecheck()].join();
  const answer = useQuery(InvitesDocument, {}, { version });
  const { run, error, isBusy } = useAction();

  async function create(days: number): Promise<void> {
    setMade((await api.request(CreateInviteDocument, { days })).createInvite);
  }
  async function end(id: string): Promise<void> {
    await api.request(EndInviteDocument, { id });
    setEndedId(id);
    if (made?.id === id) setMade(undefined);
  }
  function row({ id, expiresAt, uses }: Invite): VNode {
    const time = momentOf(expiresAt);
    function press(event: MouseEvent): void {
      if (event.detail > 1 || !confirm(t`End this invite? Those who joined with it stay.`)) return;
      focusHeadingOf(event);
      run(() => end(id));
    }
    return (
      <li key={id}>
        <div class="grow">
          {t`Until ${time}`}
          <p class="hint">{plural(uses, { one: '# has joined', other: '# have joined' })}</p>
        </div>
        <button onClick={press}>{t`End`}</button>
      </li>
    );
  }

  return (
    <section class="card stack invites">
      <h2>{t`Invites`}</h2>
      <p class="hint">{t`Send one link to all your friends. For a Pokédex of your own, open it too.`}</p>
      <form
        class="row end"
        onSubmit={onSubmit((field) => run(() => create(Number(field('days')))))}
      >
        <label class="grow">
          {t`Days that it works`}
          <input name="days" type="number" required min={1} max={90} defaultValue="7" />
        </label>
        <button
          class="primary"
          aria-disabled={isBusy}
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          {t`Make an invite`}
        </button>
      </form>
      <Problem error={error} />
      {made && <SecretLink kind="invite" made={made} label={t`Invite link`} />}
      <QueryResult answer={answer}>
        {({ invites }) => <ul class="rows small">{invites?.map(row)}</ul>}
      </QueryResult>
    </section>
  );
}
