import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { brush, markSlots, needsMark } from '../../state/marking.js';
import { go, keyOf } from '../../state/route.js';
import { formNamed } from '../../state/search.js';
import { canEdit, phase, typeName } from '../../state/session.js';
import { reaches, statusName, type Place, type Slot } from '../../state/slots.js';
import { dexNumber, figure } from '../../words.js';
import { Portrait } from '../common/portrait.js';
import { lastFocused } from './cursor.js';

/** Two clicks closer than this are one double click. Someone who taps down a list is slower. */
const DOUBLE_CLICK_MILLISECONDS = 250;

let lastClickAt = -Infinity;

function open({ species, form, shownForm, gender }: Place): void {
  go({
    species: keyOf(species),
    form: form?.id ?? formNamed(species.id) ?? shownForm?.id,
    gender: gender ?? undefined,
  });
}

/** Marks a slot, or opens one that has the mark already. */
function press(slot: Slot, { detail, timeStamp }: MouseEvent): void {
  // The second click of a double one may land on the slot that has just moved into this place.
  const isDouble = detail > 1 && timeStamp - lastClickAt < DOUBLE_CLICK_MILLISECONDS;
  lastClickAt = timeStamp;
  if (isDouble) return;
  const mark = canEdit.value && brush.value;
  if (mark === 'wanted') markSlots([slot], slot.wanted ? 'unwanted' : 'wanted');
  else if (mark && needsMark(slot, mark)) markSlots([slot], mark);
  else if (detail < 2 && !slot.isWaiting) open(slot.place);
}

/** A right click, a long press or Delete. */
function clear(slot: Slot, event: Event): void {
  if (!canEdit.value || !needsMark(slot, 'clear')) return;
  event.preventDefault();
  markSlots([slot], 'clear');
}

function onKeyDown(slot: Slot, event: KeyboardEvent): void {
  const { key, shiftKey, repeat } = event;
  if (key === 'Enter' && shiftKey) {
    event.preventDefault();
    open(slot.place);
  } else if ((key === 'Delete' || key === 'Backspace') && !repeat) clear(slot, event);
}

// A component that reads a signal is drawn again only if that or one of its props has changed.
export function SlotButtons({ isTabStop, ...slot }: Slot & { readonly isTabStop: boolean }): VNode {
  const { place, status, owned, wanted, forTrade } = slot;
  const { key, name, number, types } = place;
  const count = reaches(status, 'caught') && owned !== 1 && `×${figure(owned)}`;
  // It begins with the text that shows, for those who steer by voice.
  const label = [
    `${dexNumber(number)} ${name}`,
    count,
    ...types.map(typeName),
    phase.value === 'on' && statusName(status),
    wanted && t`wanted`,
    forTrade && t`for trade`,
  ];
  return (
    <div
      class="slot"
      data-status={status}
      data-waiting={slot.isWaiting}
      data-type={types[0]}
      data-second-type={types.at(-1)}
      data-signs={[wanted && '♥\uFE0E', forTrade && '⇄'].filter(Boolean).join('') || undefined}
      onFocusIn={() => (lastFocused.value = key)}
    >
      <button
        id={`slot-${key}`}
        class="mark"
        tabIndex={isTabStop ? 0 : -1}
        title={place.shownForm ? name : undefined}
        aria-label={label.filter(Boolean).join(', ')}
        onClick={(event) => press(slot, event)}
        onContextMenu={(event) => clear(slot, event)}
        onKeyDown={(event) => onKeyDown(slot, event)}
      >
        <span class="number">{dexNumber(number)} </span>
        <Portrait sprites={place.sprites} status={status} />
        <span class="name" data-is-long={place.shownForm !== null}>
          {name}
        </span>
        {count && <span class="count"> {count}</span>}
      </button>
      <button
        class="details"
        tabIndex={-1}
        aria-label={t`Details of ${name}`}
        onClick={() => open(place)}
      />
    </div>
  );
}
