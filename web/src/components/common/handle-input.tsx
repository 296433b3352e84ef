import { t } from '@lingui/core/macro';
import type { TargetedInputEvent, VNode } from 'preact';

interface Props {
  readonly value?: string;
  readonly placeholder?: string;
  readonly onInput?: (event: TargetedInputEvent<HTMLInputElement>) => void;
}

export function HandleInput(props: Props): VNode {
  return (
    <input
      name="handle"
      required
      pattern="[A-Za-z0-9_\-]{1,64}"
      title={t`1 to 64 letters, digits, _ or -`}
      autocapitalize="none"
      {...props}
    />
  );
}
