import type { VNode } from 'preact';
import { isStalled, waiting } from '../../state/outbox.js';
import { canEdit, failure, isLive, phase, shareKey, trainer } from '../../state/session.js';
import { counted } from '../../words.js';

/** In the header, and in sight wherever the page is scrolled to. */
export function SaveStatus(): VNode {
  const count = shareKey.value ? 0 : waiting.value.length;
  const isIdle = count === 0 && trainer.value && !shareKey.value;
  return (
    <span class="live" data-live={isIdle && isLive.value} data-saving={count > 0}>
      {count > 0 && `${counted(count, 'change')} not saved yet`}
      {isIdle && (isLive.value ? 'Live' : 'Not live')}
    </span>
  );
}

export function WaitingChanges(): VNode | null {
  const changes = waiting.value;
  const isHeld = canEdit.value
    ? isStalled.value
    : phase.value !== 'loading' || failure.value !== undefined;
  if (changes.length === 0 || !isHeld || shareKey.value) return null;
  return (
    <section class="card stack waiting" role="status">
      <h2>Waiting to be saved</h2>
      {trainer.value && <p>{changes.map(({ what }) => what).join(', ')}.</p>}
      <p class="hint">
        This browser keeps {counted(changes.length, 'change')}, to be sent as soon as the Pokédex is
        open again.
      </p>
    </section>
  );
}
