import type { VNode } from 'preact';
import { brush, markSlot } from '../../state/marking.js';
import { go, keyOf } from '../../state/route.js';
import { phase } from '../../state/session.js';
import { pendingMarks, reaches, slotByKey, type Slot } from '../../state/slots.js';
import { dexNumber, figure, labelOf } from '../../words.js';
import { Portrait } from '../common/portrait.js';
import { lastFocused } from './cursor.js';

interface Props extends Omit<Slot, 'key'> {
  readonly isTabStop: boolean;
}

/** Marks a slot, or opens one that has the mark already. So no click ever removes a Pokémon. */
function press(key: string, clicks: number): void {
  const slot = slotByKey.value.get(key);
  // The second click of a double one may land on the slot that has just moved into this place.
  if (!slot || clicks > 1) return;
  if (phase.value === 'on' && !reaches(slot.status, brush.value)) {
    markSlot(slot, brush.value);
  } else if (!pendingMarks.value.some((pending) => pending.key === key)) {
    go({ species: key });
  }
}

// A component that reads a signal is drawn again only if that or one of its props has changed.
export function SlotButtons({ species, status, owned, isTabStop }: Props): VNode {
  const key = keyOf(species);
  const { name, number, types } = species;
  const count = reaches(status, 'caught') && owned !== 1 && `×${figure(owned)}`;
  // It begins with the text that shows, for those who steer by voice.
  const label = [
    `${dexNumber(number)} ${name}`,
    count,
    ...types.map(labelOf),
    phase.value === 'on' && status,
  ];
  return (
    <div
      class="slot"
      data-status={status}
      data-type={types[0]}
      data-second-type={types.at(-1)}
      onFocusIn={() => (lastFocused.value = key)}
    >
      <button
        id={`slot-${key}`}
        class="mark"
        tabIndex={isTabStop ? 0 : -1}
        aria-label={label.filter(Boolean).join(', ')}
        onClick={(event) => press(key, event.detail)}
      >
        <span class="number">{dexNumber(number)} </span>
        <Portrait species={species} status={status} />
        <span class="name">{name}</span>
        {count && <span class="count"> {count}</span>}
      </button>
      <button
        class="details"
        tabIndex={-1}
        aria-label={`Details of ${name}`}
        onClick={() => go({ species: key })}
      />
    </div>
  );
}
