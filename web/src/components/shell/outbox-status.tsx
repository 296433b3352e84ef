import { plural, t } from '@lingui/core/macro';
import { computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { isOutage, messageOf } from '../../api/errors.js';
import { waiting } from '../../state/outbox.js';
import { isStalled } from '../../state/sending.js';
import { canEdit, failure, isLive, isReader, phase, trainer } from '../../state/session.js';
import { startHint } from './failure.js';
import { isListOpen, needsDecision, WaitingList } from './waiting-changes.js';

/** In the header, and in sight wherever the page is scrolled to. */
export function SaveStatus(): VNode {
  const count = waiting.value.length;
  const isIdle = count === 0 && trainer.value && !isReader.value;
  return (
    <span class="live" data-live={isIdle && isLive.value} data-saving={count > 0}>
      {count > 0 && (
        <button
          aria-expanded={isListOpen.value}
          onClick={() => (isListOpen.value = !isListOpen.value)}
        >
          {plural(count, { one: '# change not saved yet', other: '# changes not saved yet' })}
        </button>
      )}
      {isIdle && (isLive.value ? t`Live` : t`Not live`)}
    </span>
  );
}

/** The trouble of the moment has been read. The header still says what is not saved. */
const isDismissed = signal(false);
const isTroubled = computed(() => failure.value !== undefined || isStalled.value);
isTroubled.subscribe(() => (isDismissed.value = false));

/** Over an open Pokédex. In the page's flow it would move the slots from under the pointer. */
export function Interruption(): VNode | null {
  const error = failure.value;
  if (phase.value !== 'on') return null;
  if (canEdit.value && (isListOpen.value || needsDecision.value)) {
    return (
      <div class="toast card interruption">
        <WaitingList />
      </div>
    );
  }
  if (!isTroubled.value || isDismissed.value) return null;
  return (
    <div class="toast card interruption">
      <p class="trouble">
        {error ? messageOf(error) : t`Some changes are still waiting for the server.`}{' '}
        {isOutage(error) && startHint()}
      </p>
      <button aria-label={t`Dismiss`} onClick={() => (isDismissed.value = true)}>
        ×
      </button>
    </div>
  );
}
