import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { isFiltered, shownSlots } from '../../state/filters.js';
import { phase } from '../../state/session.js';
import { countReaching, slots, type Slot } from '../../state/slots.js';
import { dexNumber, labelOf } from '../../words.js';
import { Bar } from '../common/bar.js';
import { BOX_SIZE, onSlotKey, tabStop } from './cursor.js';
import { SlotButtons } from './slot-buttons.js';

interface Box {
  readonly title: string;
  readonly range: string;
  readonly slots: readonly Slot[];
}

function boxesOf(name: string, all: readonly Slot[]): Box[] {
  return Array.from({ length: Math.ceil(all.length / BOX_SIZE) }, (_, index) => {
    const some = all.slice(index * BOX_SIZE, (index + 1) * BOX_SIZE);
    const numbers = some.map(({ species }) => dexNumber(species.number));
    const regions = new Set(some.flatMap(({ species }) => species.region ?? []));
    const range = [
      [...new Set([numbers[0], numbers.at(-1)])].join('–'),
      ...[...regions].map(labelOf),
    ];
    return { title: `${name} ${index + 1}`, range: range.join(' · '), slots: some };
  });
}

const boxes = computed(() => [
  ...boxesOf(
    'Box',
    slots.value.filter(({ species }) => species.official),
  ),
  ...boxesOf(
    'Made-up box',
    slots.value.filter(({ species }) => !species.official),
  ),
]);

function BoxHeading({ box }: { readonly box: Box }): VNode {
  const caught = countReaching(box.slots, 'caught');
  return (
    <header>
      <h2>{box.title}</h2>
      <span class="hint grow">{box.range}</span>
      {phase.value === 'on' && (
        <>
          <Bar value={caught} total={box.slots.length} />
          <span class="tally">
            {caught}/{box.slots.length}
          </span>
        </>
      )}
    </header>
  );
}

/** A filter hides slots rather than removing them, which is several times faster to take back. */
export function Boxes(): VNode {
  const shown = new Set(shownSlots.value);
  return (
    <div
      class="boxes"
      data-filtered={isFiltered.value}
      role="group"
      aria-label="Species"
      aria-describedby="keys"
      onKeyDown={onSlotKey}
    >
      {boxes.value.map((box) => (
        <section key={box.title} class="box">
          <BoxHeading box={box} />
          <div class="slots">
            {box.slots.map((slot) => (
              <div key={slot.key} class="cell" hidden={!shown.has(slot)}>
                <SlotButtons
                  species={slot.species}
                  status={slot.status}
                  owned={slot.owned}
                  isTabStop={slot.key === tabStop.value}
                />
              </div>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
