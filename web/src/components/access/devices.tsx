import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  CreateSignInLinkDocument,
  DevicesDocument,
  EndDeviceDocument,
  type OwnDeviceFragment,
  type SecretFragment,
} from '../../api/generated/graphql.js';
import { ownClient } from '../../state/session.js';
import { signOut } from '../../state/sign-out.js';
import { useAction } from '../../state/use-action.js';
import { useQuery } from '../../state/use-query.js';
import { useRecheck } from '../../state/use-recheck.js';
import { useStateFor } from '../../state/use-state-for.js';
import { momentOf } from '../../words.js';
import { focusHeadingOf } from '../common/focus.js';
import { Problem, QueryResult } from '../common/query-result.js';
import { SecretLink } from './secret-link.js';

interface Props {
  readonly onSignOut: () => void;
}

export function SignOut({ onSignOut }: Props): VNode {
  const { run, isBusy } = useAction();
  return (
    <button
      aria-disabled={isBusy}
      onClick={() => run(async () => (await signOut()) && onSignOut())}
    >
      {t`Sign out`}
    </button>
  );
}

function nameOf({ name }: OwnDeviceFragment): string {
  return name ?? t`A token`;
}

export function Devices({ onSignOut }: Props): VNode {
  const api = ownClient.value;
  const [endedId, setEndedId] = useState('');
  const answer = useQuery(DevicesDocument, {}, { api, version: `${endedId} ${useRecheck()}` });
  const [link, setLink] = useStateFor<SecretFragment | null | undefined>(api, undefined);
  const { run, error, isBusy } = useAction();

  async function add(): Promise<void> {
    setLink((await api.request(CreateSignInLinkDocument, {})).createSignInLink);
  }
  async function end(device: OwnDeviceFragment): Promise<void> {
    if (device.current) {
      if (await signOut({ endsPastedToken: true })) onSignOut();
      return;
    }
    const name = nameOf(device);
    if (!confirm(t`End “${name}”? It is signed out wherever it is in use.`)) return;
    await api.request(EndDeviceDocument, { id: device.id });
    setEndedId(device.id);
    // The server has ended it too.
    setLink(undefined);
  }
  function row(device: OwnDeviceFragment): VNode {
    const name = nameOf(device);
    function press(event: MouseEvent): void {
      focusHeadingOf(event);
      if (event.detail < 2) run(() => end(device));
    }
    return (
      <li key={device.id}>
        <div class="grow">
          {name}
          <p class="hint">
            {device.current ? t`This device` : device.addedAt && momentOf(device.addedAt)}
          </p>
        </div>
        <button aria-label={t`End ${name}`} onClick={press}>
          {t({ message: 'End', context: 'device' })}
        </button>
      </li>
    );
  }

  return (
    <section class="stack devices">
      <h2>{t`Devices`}</h2>
      <QueryResult answer={answer}>
        {({ devices }) => <ul class="rows small">{devices?.map(row)}</ul>}
      </QueryResult>
      <button aria-disabled={isBusy} onClick={({ detail }) => detail < 2 && run(add)}>
        {t`Add a device`}
      </button>
      <Problem error={error} />
      {link && <SecretLink kind="signin" made={link} label={t`Open this on the other device`} />}
    </section>
  );
}
