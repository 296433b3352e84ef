import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ShareDocument, ShareKeyIdDocument } from '../../api/generated/graphql.js';
import { token } from '../../state/preferences.js';
import { client, ownClient } from '../../state/session.js';
import { notice } from '../../state/toasts.js';
import { useAction } from '../../state/use-action.js';
import { useAnswer } from '../../state/use-query.js';
import { CopyField } from '../common/copy-field.js';
import { Problem } from '../common/query-result.js';
import { focusHeadingOf } from '../common/focus.js';
import { useRecheck } from '../../state/use-recheck.js';

/** The server shows a key only once, so it stays here for as long as the page is open. */
const link = signal<{ readonly id: string; readonly address: string } | undefined>(undefined);
ownClient.subscribe(() => (link.value = undefined));

function Controls(): VNode {
  const api = client.value;
  const { run, error, isBusy } = useAction();
  const [changed, setChanged] = useState<{ readonly id: string | null | undefined }>();
  const answer = useAnswer(
    (options) => api.request(ShareKeyIdDocument, {}, options),
    [api, changed],
    useRecheck(),
  );
  /** Null if no link works, and undefined while that is not known. */
  const liveId = answer.data ? answer.data.trainer.shareKeyId : changed?.id;

  async function share(variables: { enabled: boolean; replace: boolean }): Promise<void> {
    const { shareKey, shareKeyId: id } = (await api.request(ShareDocument, variables)).share ?? {};
    if (api !== client.value) return;
    const address = `${location.origin}${location.pathname}#share=${shareKey ?? ''}`;
    link.value = id ? { id, address } : undefined;
    setChanged({ id: variables.enabled ? (id ?? undefined) : null });
    if (!variables.enabled) notice.value = { text: t`The link no longer works.` };
    else if (!id) notice.value = { text: t`A link was made elsewhere, and still works.` };
  }
  function make({ detail }: MouseEvent): void {
    if (detail > 1 || isBusy) return;
    if (liveId && !confirm(t`Replace the link? The one that you gave out will stop working.`))
      return;
    run(() => share({ enabled: true, replace: Boolean(liveId) }));
  }
  function stop(event: Event): void {
    focusHeadingOf(event);
    run(() => share({ enabled: false, replace: true }));
  }

  return (
    <>
      {link.value && link.value.id === liveId && (
        <CopyField label={t`Copy it now: it is shown only this once`} text={link.value.address} />
      )}
      <div class="row">
        <button class="primary" aria-disabled={isBusy} onClick={make}>
          {liveId ? t`Replace the link` : t`Make a link`}
        </button>
        {liveId && <button onClick={stop}>{t`Stop sharing`}</button>}
      </div>
      <Problem error={error ?? answer.error} />
    </>
  );
}

export function ShareLink(): VNode {
  return (
    <section class="card stack">
      <h2>{t`Share your collection`}</h2>
      <p class="hint">
        {t`Whoever has the link sees your Pokémon, checklists and wishes, and changes nothing. Your notes and activity stay private.`}
      </p>
      {token.value ? (
        <Controls />
      ) : (
        <p>
          {t`Sharing needs a server with tokens on. On this one, anyone who reaches it can open every Pokédex.`}
        </p>
      )}
    </section>
  );
}
