import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { go } from '../../state/route.js';
import { checklist, checklists } from '../../state/session.js';
import { Select } from '../common/select.js';

export function ChecklistSelect(): VNode {
  return (
    <Select
      label={t`Checklist`}
      none={t`National Pokédex`}
      values={checklists.value.flatMap((one) => one.id ?? [])}
      value={checklist.value?.id ?? undefined}
      nameOf={(value) => checklists.value.find((one) => one.id === value)?.name ?? ''}
      onChange={(chosen) => go({ checklist: chosen })}
    />
  );
}
