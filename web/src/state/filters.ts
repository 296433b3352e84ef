import { computed } from '@preact/signals';
import { route, term, type StatusFilter } from './route.js';
import { matchesTerm } from './search.js';
import { reaches, slots, type Slot } from './slots.js';

export const STATUS_RULES: Record<StatusFilter, { label: string; test: (slot: Slot) => boolean }> =
  {
    missing: { label: 'Missing', test: ({ status }) => !reaches(status, 'caught') },
    unseen: { label: 'Unseen', test: ({ status }) => status === 'unseen' },
    seen: { label: 'Seen only', test: ({ status }) => status === 'seen' },
    caught: { label: 'Caught', test: ({ status }) => reaches(status, 'caught') },
    unowned: { label: 'Not owned now', test: ({ owned }) => owned === 0 },
    shiny: { label: 'Shiny', test: ({ status }) => status === 'shiny' },
    wanted: { label: 'Wanted', test: ({ wanted }) => wanted },
    'for-trade': { label: 'For trade', test: ({ forTrade }) => forTrade },
  };

export const isFiltered = computed(() => {
  const { type, region, status } = route.value;
  return Boolean(type ?? region ?? status ?? term.value);
});

export const shownSlots = computed(() => {
  const { type, region, status } = route.value;
  const matches = matchesTerm.value;
  return slots.value.filter(
    (slot) =>
      (!type || slot.place.types.includes(type)) &&
      (!region || slot.place.species.region === region) &&
      (!status || STATUS_RULES[status].test(slot)) &&
      matches(slot.place),
  );
});
