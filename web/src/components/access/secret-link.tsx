import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { SecretFragment } from '../../api/generated/graphql.js';
import type { EntryLink } from '../../state/route.js';
import { momentOf } from '../../words.js';
import { CopyField } from '../common/copy-field.js';
import { IS_LOCALHOST } from '../shell/failure.js';
import { QrCode } from './qr-code.js';

interface Props {
  readonly kind: EntryLink['kind'];
  readonly made: SecretFragment;
  readonly label: string;
}

/** A new invite or sign-in link, to copy or scan. */
export function SecretLink({ kind, made, label }: Props): VNode {
  const address = `${location.origin}${location.pathname}#${kind}=${made.secret}`;
  const time = momentOf(made.expiresAt);
  return (
    <div class="stack secret-link">
      <QrCode text={address} />
      <CopyField label={label} text={address} />
      <p class="hint" role="status">
        {kind === 'invite'
          ? t`Anyone who has it can join until ${time}. It is shown only this once.`
          : t`It signs in whoever uses it first, until ${time}.`}{' '}
        {IS_LOCALHOST &&
          t`This address opens only on this computer. For a link that works elsewhere, open this page by the server’s public address.`}
      </p>
    </div>
  );
}
