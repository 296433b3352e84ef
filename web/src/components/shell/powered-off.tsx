import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { PowerOnDocument } from '../../api/generated/graphql.js';
import { refusalOf } from '../../api/power-refusal.js';
import { client, isReader, trainer } from '../../state/session.js';
import { refresh } from '../../state/sync.js';
import { notice } from '../../state/toasts.js';
import { useAction } from '../../state/use-action.js';
import { Problem } from '../common/query-result.js';
import { Problems } from '../files/import-report.js';
import { editWarnings } from './edit-warnings.js';

interface Options {
  readonly ignoreFile?: boolean;
  readonly allowRemovals?: boolean;
}

async function powerOn(options: Options): Promise<void> {
  const { edits } = (await client.value.request(PowerOnDocument, options).finally(refresh)).powerOn;
  editWarnings.value = edits?.warnings.length ? (
    <Problems kind="warning" problems={edits.warnings} />
  ) : undefined;
  if (!edits) return;
  const { added, changed, removed } = edits;
  notice.value = {
    text: t`Read your edits: ${added} added, ${changed} changed, ${removed} removed.`,
  };
}

export function PoweredOff(): VNode {
  const { run, error, isBusy } = useAction();
  const refusal = refusalOf(error);
  const button = (text: string, options: Options, look = ''): VNode => (
    <button class={look} aria-disabled={isBusy} onClick={() => run(() => powerOn(options))}>
      {text}
    </button>
  );
  if (isReader.value) return <p class="card empty">{t`This Pokédex is off for now.`}</p>;
  return (
    <section class="card empty">
      <h2>{t`This Pokédex is off`}</h2>
      <p>
        {t`It is saved as this file in the server’s data directory. Powering on picks up any edits that you make to it.`}
      </p>
      <p>
        <code>trainers/{trainer.value?.handle}/pokedex.txt</code>
      </p>
      <Problem error={refusal?.text ?? error} />
      <div class="row">
        {button(t`Power on`, {}, 'primary')}
        {refusal?.canAccept &&
          button(t`Accept the file, with its removals`, { allowRemovals: true })}
        {refusal && button(t`Power on without the file`, { ignoreFile: true })}
      </div>
    </section>
  );
}
