import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { route } from '../../state/route.js';
import { caller, canEdit, revision } from '../../state/session.js';
import { useRecheck } from '../../state/use-recheck.js';
import { useFocusOnShow } from '../common/focus.js';
import { Link } from '../common/link.js';
import { Comparison } from '../trades/comparison.js';
import { Accounts } from './accounts.js';
import { Invites } from './invites.js';
import { Leaderboard } from './leaderboard.js';
import { Visibility } from './visibility.js';

function MemberComparison({ handle }: { readonly handle: string }): VNode {
  return (
    <section class="card stack wide">
      <div class="row spread">
        <h2 ref={useFocusOnShow()} tabIndex={-1}>{t`Compare with @${handle}`}</h2>
        <Link to={{ compare: undefined }}>{t`Close`}</Link>
      </div>
      <Comparison other={{ handle }} />
    </section>
  );
}

export function MembersView(): VNode {
  // Neither hiding nor removing a trainer makes a revision.
  const [changes, setChanges] = useState(0);
  const onChange = (): void => setChanges((count) => count + 1);
  const version = [revision.value, changes, useRecheck()].join();
  const { compare } = route.value;
  return (
    <div class="columns top">
      {canEdit.value && compare && <MemberComparison key={compare} handle={compare} />}
      {caller.value?.role === 'ADMIN' && (
        <>
          <Invites />
          <Accounts version={version} onChange={onChange} />
        </>
      )}
      {canEdit.value && <Visibility onChange={onChange} />}
      <Leaderboard version={version} />
    </div>
  );
}
