// Every trainer, visible or not, for the admin to let back in or remove.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  AccountsDocument,
  CreateSignInLinkDocument,
  RemoveTrainerDocument,
  type AccountsQuery,
  type SecretFragment,
} from '../../api/generated/graphql.js';
import { go } from '../../state/route.js';
import { client, trainer } from '../../state/session.js';
import { discardChangesOf } from '../../state/sign-out.js';
import { refresh } from '../../state/sync.js';
import { notice } from '../../state/toasts.js';
import { useAction } from '../../state/use-action.js';
import { usePages } from '../../state/use-pages.js';
import { useQuery } from '../../state/use-query.js';
import { figure } from '../../words.js';
import { SecretLink } from '../access/secret-link.js';
import { focusHeadingOf } from '../common/focus.js';
import { Link } from '../common/link.js';
import { ConnectionPager } from '../common/pager.js';
import { Problem, QueryResult } from '../common/query-result.js';

const PAGE_SIZE = 25;

interface RowProps {
  readonly account: AccountsQuery['allTrainers']['nodes'][number];
  readonly onChange: () => void;
}

function Row({ account: { handle, name, hasToken, visible }, onChange }: RowProps): VNode {
  const api = client.value;
  const [link, setLink] = useState<SecretFragment | null>();
  const { run, error } = useAction();

  async function recover(): Promise<void> {
    setLink((await api.request(CreateSignInLinkDocument, { handle })).createSignInLink);
  }
  function remove(event: MouseEvent): void {
    const question = t`Remove ${name} (@${handle}), with all that they have recorded? This cannot be undone. To keep them out, end the invites too.`;
    if (event.detail > 1 || !confirm(question)) return;
    focusHeadingOf(event);
    run(async () => {
      await api.request(RemoveTrainerDocument, { handle });
      discardChangesOf(handle);
      if (handle === trainer.value?.handle) {
        go({ trainer: undefined, checklist: undefined }, { replace: true });
        refresh();
      }
      notice.value = { text: t`Removed ${name}.` };
      onChange();
    });
  }

  return (
    <li>
      <div class="grow">
        <Link to={{ trainer: handle, view: 'boxes', checklist: undefined }}>{name}</Link>
        <p class="hint">
          {[`@${handle}`, !visible && t`Not visible`, !hasToken && t`No device`]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      <div class="row" role="group" aria-label={name}>
        <button onClick={({ detail }) => detail < 2 && run(recover)}>{t`Recovery link`}</button>
        <button onClick={remove}>{t`Remove`}</button>
      </div>
      <Problem error={error} />
      {link && <SecretLink kind="signin" made={link} label={t`Send this to ${name} alone`} />}
    </li>
  );
}

export function Accounts({
  version,
  onChange,
}: {
  readonly version: string;
  readonly onChange: () => void;
}): VNode {
  const pages = usePages<string>();
  const answer = useQuery(AccountsDocument, { first: PAGE_SIZE, after: pages.cursor }, { version });
  const all = answer.data?.allTrainers;
  return (
    <section class="card stack accounts">
      <h2>
        {t`Trainers`} <span class="hint">{all && figure(all.totalCount)}</span>
      </h2>
      {all?.totalCount === 0 && <p class="hint">{t`Nobody has joined yet.`}</p>}
      <QueryResult answer={answer}>
        {() => (
          <ul class="rows small">
            {all?.nodes.map((account) => (
              <Row key={account.handle} account={account} onChange={onChange} />
            ))}
          </ul>
        )}
      </QueryResult>
      {all && <ConnectionPager pages={pages} of={all} />}
    </section>
  );
}
