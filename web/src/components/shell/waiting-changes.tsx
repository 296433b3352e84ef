// What waits in the outbox, for the trainer to see, send or discard.
import { plural, t } from '@lingui/core/macro';
import { computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { messageOf } from '../../api/errors.js';
import { wordsFor } from '../../state/intents.js';
import { approve, discard, holds, waiting } from '../../state/outbox.js';
import { checklists, choicesOf, failure, listKeyOf, phase, trainer } from '../../state/session.js';
import { STATUSES, statusName } from '../../state/slots.js';
import type { PendingChange } from '../../state/stored-changes.js';
import { dayOf } from '../../words.js';

export const isListOpen = signal(false);
waiting.subscribe((all) => all.length > 0 || (isListOpen.value = false));

const held = computed(() => waiting.value.filter(({ key }) => holds.value.has(key)));
export const needsDecision = computed(() => held.value.length > 0);

/** What a mark is, and the checklist that it was made in. */
function detailsOf({ kind, overlay }: PendingChange): string {
  const mark = overlay?.marks[0]?.[1];
  const status = kind === 'Mark' && STATUSES.find((one) => one === mark);
  const list = checklists.value.find((one) => listKeyOf(choicesOf(one)) === overlay?.list);
  return [status && statusName(status), list?.name].filter(Boolean).join(' · ');
}

function Row({ change }: { readonly change: PendingChange }): VNode {
  const hold = holds.value.get(change.key);
  const [words, day] = [wordsFor(change), dayOf(new Date(change.at).toISOString())];
  return (
    <li>
      <span class="grow">
        {words} <span class="hint">{detailsOf(change)}</span>{' '}
        <span class="hint">
          {hold === 'old'
            ? t`From ${day}. If it got through then, sending it makes it again.`
            : hold && messageOf(hold.error)}
        </span>
      </span>
      {hold && (
        <button
          aria-label={t`Send: ${words}`}
          onClick={({ detail }) => detail < 2 && approve(change)}
        >
          {t`Send`}
        </button>
      )}
      <button
        aria-label={t`Discard: ${words}`}
        onClick={({ detail }) => detail < 2 && discard(change)}
      >
        {t`Discard`}
      </button>
    </li>
  );
}

export function WaitingList(): VNode {
  const shown = isListOpen.value || phase.value !== 'on' ? waiting.value : held.value;
  function discardAll(): void {
    const question = plural(shown.length, {
      one: 'Discard # change?',
      other: 'Discard # changes?',
    });
    if (confirm(question)) shown.forEach(discard);
  }
  return (
    <div class="stack small waiting">
      <h2>{t`Waiting to be saved`}</h2>
      <ul class="rows scrolls">
        {shown.map((change) => (
          <Row key={change.key} change={change} />
        ))}
      </ul>
      <div class="row">
        {held.value.length > 1 && (
          <button onClick={() => held.value.forEach(approve)}>{t`Send all`}</button>
        )}
        {shown.length > 1 && <button onClick={discardAll}>{t`Discard all`}</button>}
        {isListOpen.value && <button onClick={() => (isListOpen.value = false)}>{t`Close`}</button>}
      </div>
    </div>
  );
}

/** While there is no Pokédex to send them to: it is off, or nobody is signed in. */
export function WaitingChanges(): VNode | null {
  const count = waiting.value.length;
  const isClosed = phase.value === 'loading' ? failure.value !== undefined : phase.value !== 'on';
  if (count === 0 || !isClosed) return null;
  return (
    <section class="card stack waiting" role="status">
      {trainer.value ? <WaitingList /> : <h2>{t`Waiting to be saved`}</h2>}
      <p class="hint">
        {plural(count, {
          one: 'This browser keeps # change, to be sent as soon as the Pokédex is open again.',
          other: 'This browser keeps # changes, to be sent as soon as the Pokédex is open again.',
        })}
      </p>
    </section>
  );
}
